import type { Agent, World } from 'packhunt';
import type { Piece } from './pieces.js';

export const STEPS_PER_SECOND = 60;

/** A setting with a slider or, without `range`, a switch of 0 or 1. One with the name of a piece switches that. */
export interface Knob {
  label: string;
  value: number;
  range?: [min: number, max: number, step: number];
  unit?: string;
  /** The switch that must be on for it to matter. */
  needs?: string;
}

export type Values = Record<string, number>;

/** All that the user can change. It is replaced, never changed in place. */
export interface Setup {
  pieces: readonly Piece[];
  values: Values;
}

export interface Report {
  detected: boolean;
  why: string;
  /** What `code` prints, a line each. */
  readings: [label: string, value: string][];
  /** A program that arrives at the same state. */
  code: string;
  /** By piece: a word for its tag. */
  notes?: Record<string, string>;
  /** Whom each is about, and the library's explanation. */
  details?: [subject: string, text: string][];
  events?: string[];
  /** The median time of the latest steps, ms. */
  stepCost?: number | 'unknown';
}

/** A setup, run on the library for some steps. */
export interface Experiment {
  world: World;
  /** By piece. */
  agents: Record<string, Agent>;
  /** Agents and obstacles beyond the pieces. */
  town?: { crowd: Agent[]; houses: Piece[] };
  /** Goes to a later step, or says that it cannot, in which case a new experiment must start. */
  runTo(setup: Setup, steps: number): boolean;
  report(): Report;
}

export interface Scene {
  id: string;
  title: string;
  about: string;
  /** The side of the field, m. */
  size: number;
  pieces: Piece[];
  knobs: Record<string, Knob>;
  /** Which shares of an obstacle matter. Default: that of sight. */
  shares?: ('passes' | 'passesSound')[];
  /** How long it plays for. 0 if one step shows all. */
  seconds(values: Values): number;
  /** What is drawn besides rays: a line between guard and thief, the outline of the view, or the guard's clues. */
  shows: { line?: 'shot' | 'distance'; cone?: boolean; clues?: boolean };
  start(setup: Setup): Experiment;
}
