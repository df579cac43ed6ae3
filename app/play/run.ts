import { TICKS_PER_SECOND } from '../../src/creatures/physics.js';
import { Campaign } from '../../src/framsbots/campaign.js';
import type { Level } from '../../src/framsbots/level.js';
import type { Source } from '../game/protocol.js';
import type { SessionState } from '../game/session.js';
import { type Feat, noteRun, noteWin, progress } from '../store/progress.js';
import { type Casting, isRecast, recast } from './casting.js';
import type { Course } from './course.js';

/** One try at one level of a run. */
export interface Attempt {
  source: Source;
  level: Level;
  caption: string;
  /** Of the levels won before it. */
  scoreBefore: number;
}

export interface Outcome extends Feat {
  /** `completed` after the last level, and `over` with no lives left. */
  kind: 'won' | 'completed' | 'lost' | 'over';
  lives: number;
  levelsWon: number;
  total: number;
  best?: Partial<Feat>;
  beaten?: Record<keyof Feat, boolean>;
}

/** A campaign through a course, with its score. It keeps the user's records. */
export class Run {
  private readonly levels: Level[] = [];
  private campaign: Campaign;
  private total = 0;
  private levelsWon = 0;
  /** Records are for a level's own creatures. */
  private isPure = true;

  constructor(
    readonly course: Course,
    public casting: Casting,
    private readonly seed: number,
  ) {
    this.campaign = this.begin(course.start, seed);
  }

  get href(): string | undefined {
    return this.course.hrefAt?.(this.campaign.index, this.casting);
  }

  /** The game that is due. After the end of a run, that is the first of a new one. */
  attempt(): Attempt {
    const { status, index, next } = this.campaign;
    // A course that can be shared is a contest, so it begins again exactly as it did.
    if (status !== 'playing' && this.course.invitation) this.campaign = this.begin(0, this.seed);
    else if (status !== 'playing') this.campaign = this.begin(status === 'over' ? index : 0, next.seed);
    const game = { ...this.campaign.next, level: recast(this.campaign.next.level, this.casting) };
    const caption = this.course.captionAt(this.campaign.index);
    return { source: { game, player: 'user' }, level: game.level, caption, scoreBefore: this.total };
  }

  finish({ status, lives, tick, score }: SessionState): Outcome {
    const { campaign, course } = this;
    const id = course.levelAt(campaign.index)?.id;
    const feat = { seconds: tick / TICKS_PER_SECOND, score };
    const isWon = status === 'won';
    const isFair = !isRecast(this.casting);
    const beaten = isWon && id ? noteWin(id, isFair ? feat : undefined) : undefined;
    this.isPure &&= isFair;
    if (isWon || lives === 0) this.total += score;
    if (isWon) this.levelsWon++;
    if (course.id && this.isPure) noteRun(course.id, this.total, this.levelsWon);

    if (isWon) this.reach(campaign.index + 1);
    campaign.finish({ status: isWon ? 'won' : 'lost', lives });
    const kind = ({ playing: isWon ? 'won' : 'lost', won: 'completed', over: 'over' } as const)[campaign.status];
    const best = id && isFair ? progress.get().levels[id] : undefined;
    return { ...feat, kind, lives, levelsWon: this.levelsWon, total: this.total, best, beaten };
  }

  private begin(start: number, seed: number): Campaign {
    this.total = this.levelsWon = 0;
    this.isPure = true;
    this.reach(start);
    return new Campaign(this.levels, { start, seed });
  }

  /** A course may have no end, so its levels are fetched as they are needed. */
  private reach(index: number): void {
    const level = this.course.levelAt(index);
    if (level) this.levels[index] = level;
  }
}
