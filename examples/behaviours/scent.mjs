// A dog that follows a scent. `marks` is where the thief has been, oldest first, and the dog smells those near its nose.
export function addDog(squad, dog, marks) {
  const sniff = {
    name: 'sniff',
    state: { freshest: -1 },
    settings: { nose: 2.5 },
    decide(me, state, { nose }) {
      const smelt = marks.findLastIndex((mark) => me.isAt(mark, nose));
      const isFresher = smelt > state.freshest;
      if (isFresher) state.freshest = smelt;
      else if (!me.isActive || me.waited > 2) return me.done('lost the scent');
      return { goal: marks[state.freshest], pace: 0.8, reason: 'follows a scent' };
    },
  };
  squad.add(dog, { behaviours: ['chase', sniff, 'patrol'] });
}
