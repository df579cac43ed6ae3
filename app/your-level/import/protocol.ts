import type { Vector } from 'packhunt';

export const UP_AXES = ['y', 'z', 'x', '-y', '-z', '-x'] as const;
export type UpAxis = (typeof UP_AXES)[number];

export interface ImportSettings {
  /** Metres to one of the file's units, or to a map's tile. */
  scale: number;
  up: UpAxis;
  /** The highest step that can be walked up, m. */
  stepHeight: number;
  /** Which of the level's islands is played. */
  island: number;
  /** The layers of a map that are walls. Without it, the map's own marks decide. */
  wallLayers?: string[];
  /** The name of a level in an LDtk project. Default: the first. */
  level?: string;
}

export const DEFAULT_SETTINGS: ImportSettings = { scale: 1, up: 'y', stepHeight: 0.5, island: 0 };
/** At this scale, a passage of one tile leaves room to walk. */
export const MAP_SETTINGS: ImportSettings = { ...DEFAULT_SETTINGS, scale: 1.5 };

/** Without a file, it asks for the museum. */
export interface BuildRequest {
  file: File | undefined;
  /** The tilesets, templates and levels of a map. */
  companions?: File[];
  settings: ImportSettings;
}

export const LIMITS = {
  megabytes: 64,
  triangles: 500_000,
  /** Along any axis, once scaled. */
  metres: 300,
  /** Of all triangles together, which is what a floor takes its time over. */
  squareMetres: 1_000_000,
  /** Of a map's own. Any more are left out. */
  guards: 24,
  lamps: 128,
  gems: 24,
};

const rounded = (metres: number): string => (metres < 1e-6 ? 0 : Number(metres.toPrecision(3))).toString();

export const describeSize = ({ x, y, z }: Vector): string => `${rounded(x)} × ${rounded(z)} m, ${rounded(y)} m high`;

/** The progress at which each stage of a build begins. */
export const STAGES = { reading: 0, walls: 0.1, floor: 0.25, islands: 0.7, furniture: 0.85 };

const STAGE_NAMES: Record<keyof typeof STAGES, string> = {
  reading: 'Reading the file',
  walls: 'Standing up the walls',
  floor: 'Finding where one can walk',
  islands: 'Choosing the part to play',
  furniture: 'Placing lamps, gems and guards',
};

export function stageAt(progress: number): string {
  const stages = Object.keys(STAGES) as (keyof typeof STAGES)[];
  return STAGE_NAMES[stages.findLast((stage) => STAGES[stage] <= progress) ?? 'reading'];
}
