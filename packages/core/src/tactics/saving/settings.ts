// JSON has no Infinity.

const swap = (settings: object, from: unknown, to: unknown): object =>
  Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, value === from ? to : value]));

export const saveSettings = (settings: object): object => swap(settings, Infinity, 'Infinity');
export const loadSettings = (settings: object): object => swap(settings, 'Infinity', Infinity);
