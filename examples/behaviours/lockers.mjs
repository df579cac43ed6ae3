// Guards who open lockers. The search picks which by their chance, and the game shows who is inside.

/** For the squad's option `hidingSpots`. Each locker has a `position` to stand at. */
export const hidingSpotsOf = (lockers) => lockers.map(({ position }) => ({ position, chance: 0.7 }));

/** A locker may have an `occupant`, whose `visibility` is 0 while it hides. */
export function openLockers(squad, lockers) {
  squad.on('announced', ({ what, detail }) => {
    if (what !== 'opens') return;
    const locker = lockers[detail];
    locker.isOpen = true;
    locker.occupant?.configure({ visibility: 1 });
  });
}
