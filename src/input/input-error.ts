/** A fault in what a user brought, not in the program. Its message is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
