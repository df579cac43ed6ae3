// One guard, the nearest, runs to the alarm bell. The others keep after the thief, and the bell calls in the rest.
export const ringBell = {
  name: 'ring-bell',
  settings: { bell: { x: 0, y: 0, z: 0 }, seconds: 1 },
  decide(me, _, { bell, seconds }) {
    if (!me.hunt || me.hunt.shared.isRung) return;
    if (me.waited < seconds) return { goal: bell, claim: 'bell', reason: 'runs to the bell' };
    me.hunt.shared.isRung = true;
    me.call(Infinity);
    me.announce('rings');
  },
};

export function addBell(squad, bell) {
  squad.addBehaviour(ringBell);
  squad.tune('ring-bell', { bell });
}
