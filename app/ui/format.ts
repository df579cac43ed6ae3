/** As in `1:07`, or with `decimals`, `1:07.3`. */
export function formatTime(seconds: number, decimals = 0): string {
  const cut = Math.floor(seconds * 10 ** decimals + 1e-6) / 10 ** decimals;
  return `${Math.floor(cut / 60)}:${(cut % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, '0')}`;
}

export const formatScore = (score: number): string => score.toLocaleString('en');
