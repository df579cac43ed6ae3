/** Physics steps, or ticks, in a second. At 60, walkers hop. */
export const TICKS_PER_SECOND = 100;
export const BRAIN_STEPS_PER_TICK = 2;

/** Every figure that decides how a body moves. One set serves all creatures; docs/physics.md tells how it was fitted. */
export interface Physics {
  /** m/s² */
  gravity: number;
  /** Multiplies a part's own friction. */
  friction: number;
  /** The highest coefficient of friction. Stickier feet jam, and throw the body. */
  mostFriction: number;
  /** How much stiffer a contact is against sliding than against sinking. */
  grip: number;
  /** Radius of a part, m. */
  partRadius: number;
  /** Time in which a contact gives way and recovers, s. */
  contactSoftness: number;
  /** Torque per radian that a hinge is off its target, at full power. */
  stiffness: number;
  /** The most torque a muscle gives, at full power, N·m. */
  strength: number;
  /** The share of stiffness and strength that a muscle of power 0 would keep. */
  leastPower: number;
  /** Inertia added to every hinge, kg·m². It keeps light limbs stable. */
  armature: number;
  /** Viscous drag in every hinge, N·m·s. Unlike damping within the muscle, it still acts at the muscle's limit. */
  hingeDrag: number;
  /** How far a muscle's state moves toward its input in a brain step, times its power. */
  muscleSpeed: number;
  /** Angle of a bend muscle at state 1, times its `r`, radians. */
  bendRange: number;
  /** Angle of a rotation muscle at state 1, radians. */
  twistRange: number;
  /** Height at which `T` starts to feel the ground, times its `r`, m. */
  touchReach: number;
  /** Output of `T` per metre that its part is pressed in. */
  touchPressure: number;
  /** Output of `S` for one unit of energy 1 m away. */
  smellGain: number;
}

export const PHYSICS: Readonly<Physics> = {
  gravity: 65.2,
  friction: 0.923,
  mostFriction: 2.31,
  grip: 2.23,
  partRadius: 0.15,
  contactSoftness: 0.0431,
  stiffness: 21300,
  strength: 1450,
  leastPower: 0.284,
  armature: 1.28,
  hingeDrag: 74.3,
  muscleSpeed: 0.239,
  bendRange: 2.44,
  twistRange: -6.283,
  touchReach: 2,
  touchPressure: 202,
  smellGain: 0.01,
};
