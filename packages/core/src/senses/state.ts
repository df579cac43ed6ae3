// A world and its agents, as far as this layer knows them.

import { reference } from '../fields/checks.js';
import type { Member as AnyMember } from '../state/member.js';
import type { State as AnyState } from '../state/state.js';
import type { SenseSettings } from './settings.js';

export type Member = AnyMember<SenseSettings>;
export const MEMBER = reference<Member>('agent');

/** `Systems` names those that its user stands on. */
export type State<Systems = object> = AnyState<SenseSettings> & { readonly systems: Systems };
