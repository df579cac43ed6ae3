/** As in `1:07`, or with `decimals`, `1:07.3`. */
export function formatTime(seconds: number, decimals = 0): string {
  const cut = Math.floor(seconds * 10 ** decimals + 1e-6) / 10 ** decimals;
  return `${Math.floor(cut / 60)}:${(cut % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, '0')}`;
}

export const formatScore = (score: number): string => score.toLocaleString('en');

/** Rounded down, so that only the whole is 100%. */
export const formatPercent = (share: number): string => `${Math.floor(100 * share + 1e-6)}%`;
