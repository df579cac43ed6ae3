const element = (id) => document.getElementById(id);

function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function statusOf(heist) {
  const { facts, world, gems, stolen } = heist;
  if (facts.outcome === 'caught') return 'Caught!';
  if (facts.outcome === 'escaped') return `You got away, in ${Math.round(world.time)} seconds.`;
  if (heist.isHunted) return 'They are after you. Break their line of sight, and hide.';
  if (heist.isBlackout) return `The lights are out for ${Math.ceil(facts.lightsBackAt - world.time)} s.`;
  return stolen === gems.length ? 'Now get back to the exit.' : 'Steal the three gems. Keep to the dark and the ferns.';
}

export function showHud(heist) {
  const { outcome, coins } = heist.facts;
  setText('status', statusOf(heist));
  setText('gems', `Gems ${heist.stolen} of ${heist.gems.length}`);
  setText('coin', `Throw a coin (${coins})`);
  element('coin').disabled = coins === 0 || Boolean(outcome);
  element('rewind').hidden = outcome !== 'caught';
  document.body.dataset.outcome = outcome ?? '';
}

/** Each action has a button of the same name. It gives up the focus, or Space would press it again. */
export function bindButtons(actions) {
  for (const [id, action] of Object.entries(actions)) {
    element(id).onclick = () => {
      element(id).blur();
      action();
    };
  }
}
