import * as z from 'zod';
import { TICKS_PER_SECOND } from '../../src/creatures/internal.js';
import { Campaign, type Level } from '../../src/framsbots/internal.js';
import type { SessionState } from '../game/session.js';
import { noteRun, noteWin, progress } from '../store/progress.js';
import { type Casting, isRecast, recast } from './casting.js';
import type { Course } from './course.js';
import type { Attempt, Outcome, Run } from './run.js';

const count = z.int().min(0);
export const SAVED_RUN = z.object({
  version: z.literal(1),
  course: z.string().optional(),
  status: z.enum(['playing', 'won', 'over']),
  index: count,
  lives: count,
  seed: z.int(),
  firstSeed: z.int(),
  total: count,
  levelsWon: count,
  isPure: z.boolean(),
  casting: z.object({ player: z.string().optional(), enemy: z.string().optional() }),
});

/** A campaign through a course, with its score. It keeps the user's records. */
export class CampaignRun implements Run {
  private readonly levels: Level[] = [];
  private campaign: Campaign;
  private total = 0;
  private levelsWon = 0;
  /** Records are for a level's own creatures. */
  private isPure = true;

  constructor(
    readonly course: Course,
    public casting: Casting,
    private firstSeed: number,
  ) {
    this.campaign = this.begin(course.start, firstSeed);
  }

  get href(): string | undefined {
    return this.course.hrefAt?.(this.campaign.index, this.casting);
  }

  get invitation(): string | undefined {
    return this.course.invitation;
  }

  get saved(): z.infer<typeof SAVED_RUN> {
    const { course, firstSeed, total, levelsWon, isPure, casting } = this;
    const { status, index, lives, next } = this.campaign;
    const campaign = { status, index, lives, seed: next.seed };
    return { version: 1, course: course.id, ...campaign, firstSeed, total, levelsWon, isPure, casting };
  }

  /** Goes on from where a run of the same course was `saved`. Anything else changes nothing. */
  resume(data: unknown): void {
    const saved = SAVED_RUN.safeParse(data).data;
    if (!saved || saved.course !== this.course.id || !this.course.levelAt(saved.index)) return;
    this.reach(saved.index);
    this.campaign = new Campaign(this.levels, { start: saved.index, lives: saved.lives, seed: saved.seed });
    this.campaign.status = saved.status;
    this.firstSeed = saved.firstSeed;
    this.total = saved.total;
    this.levelsWon = saved.levelsWon;
    this.isPure = saved.isPure;
    this.casting = saved.casting;
    this.restartIfOver();
  }

  /** The game that is due. After the end of a run, that is the first of a new one. */
  attempt(): Attempt {
    this.restartIfOver();
    const game = { ...this.campaign.next, level: recast(this.campaign.next.level, this.casting) };
    const caption = this.course.captionAt(this.campaign.index);
    const needsAim = !this.course.levelAt(this.campaign.index)?.id && this.levelsWon === 0;
    return { source: { game, player: 'user' }, level: game.level, caption, needsAim, scoreBefore: this.total };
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

  private restartIfOver(): void {
    const { status, index, next } = this.campaign;
    if (status === 'playing') return;
    // A course that can be shared is a contest, so it begins again exactly as it did.
    if (this.course.invitation) this.campaign = this.begin(0, this.firstSeed);
    else this.campaign = this.begin(status === 'over' ? index : 0, next.seed);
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
