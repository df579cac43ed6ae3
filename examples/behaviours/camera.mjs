// A fixed camera. It sweeps, follows whoever it spots, and keeps every guard up to date by radio.
export const sweep = {
  name: 'sweep',
  settings: { radians: 0.7, seconds: 8 },
  decide(me, _, { radians, seconds }) {
    const { x, y, z } = me.duty.stops[0].facing;
    const angle = radians * Math.sin((2 * Math.PI * me.time) / seconds);
    const [along, across, eye] = [Math.cos(angle), Math.sin(angle), me.eye];
    return { lookAt: { x: eye.x + x * along + z * across, y: eye.y + y, z: eye.z + z * along - x * across } };
  },
};

export function addCamera(squad, camera) {
  squad.add(camera, { isFixed: true, callRange: Infinity, behaviours: ['watch', sweep] });
}
