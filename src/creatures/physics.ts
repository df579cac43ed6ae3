/** Physics steps, or ticks, in a second. At 60, walkers hop. */
export const TICKS_PER_SECOND = 100;
export const BRAIN_STEPS_PER_TICK = 2;

/** Every figure that decides how a body moves. One set serves all creatures; `p` is a muscle's power. */
export interface Physics {
  /** m/s² */
  gravity: number;
  /** Multiplies a part's own friction. */
  friction: number;
  /** Radius of a part, m. */
  partRadius: number;
  /** Time in which a contact gives way and recovers, s. */
  contactSoftness: number;
  /** Torque per radian that a hinge is off its target, times `p`. */
  stiffness: number;
  /** A muscle's damping over its stiffness, s. */
  dampingTime: number;
  /** The most torque a muscle gives, times `p`, N·m. */
  strength: number;
  /** Inertia added to every hinge, kg·m². It keeps light limbs stable. */
  armature: number;
  /** Viscous drag in every hinge, N·m·s. */
  hingeDrag: number;
  /** How far a muscle's state moves toward its input in a brain step, times `p`. */
  muscleSpeed: number;
  /** Angle of a bend muscle at state 1, times its `r`, radians. */
  bendRange: number;
  /** Angle of a rotation muscle at state 1, radians. */
  twistRange: number;
  /** Output of `G` when its stick points straight up. */
  gyroscopeGain: number;
  /** Height at which `T` starts to feel the ground, times its `r`, m. */
  touchReach: number;
  /** Output of `T` per metre that its part is pressed in. */
  touchPressure: number;
  /** Output of `S` for one unit of energy 1 m away. */
  smellGain: number;
}

export const PHYSICS: Readonly<Physics> = {
  gravity: 52,
  friction: 0.9,
  partRadius: 0.15,
  contactSoftness: 0.02,
  stiffness: 30000,
  dampingTime: 0.003,
  strength: 2200,
  armature: 4,
  hingeDrag: 60,
  muscleSpeed: 0.1,
  bendRange: 2.5,
  twistRange: 1.6,
  gyroscopeGain: -1,
  touchReach: 1,
  touchPressure: 10,
  smellGain: 0.01,
};
