/** For `onClickCapture`, where a click changes what lies under the pointer, so a double click would act on that too. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
