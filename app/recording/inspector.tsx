import type { Agent } from 'packhunt';
import { distance } from 'packhunt/math';
import type { Moment } from 'packhunt/recorder';
import type { JSX } from 'preact';
import { useValue } from '../store/value.js';
import { Message } from '../ui/notice.js';
import { Section } from '../ui/page.js';
import type { Playback } from './playback.js';
import { describe, kindOf, secondsOf } from './words.js';

const MOST_OTHERS = 8;
/** Events listed on each side of the present moment. */
const EVENTS_EACH_WAY = 6;

interface Subject {
  playback: Playback;
  moment: Moment;
  agent: Agent;
}

/** Its target, then those it remembers, then foes, each by distance. */
function othersOf(moment: Moment, agent: Agent): Agent[] {
  const { agents, teams } = moment.world;
  const ranked = agents
    .filter((other) => other !== agent)
    .map((other) => ({
      other,
      rank: other === agent.target ? 0 : agent.recall(other) ? 1 : teams.get(agent.team, other.team) === 'foe' ? 2 : 3,
      away: distance(agent.position, other.position),
    }));
  return ranked.sort((a, b) => a.rank - b.rank || a.away - b.away).map(({ other }) => other);
}

function Other({ playback, moment, agent, other }: Subject & { other: Agent }): JSX.Element {
  const { text, reason, hearing, sensors, alert, guessed } = moment.explain(agent, other);
  const memory = moment.recall(agent, other);
  return (
    <li>
      <strong>{playback.nameOf(other.id)}</strong>
      {(reason !== 'ignored' || !alert) && <p>{text}</p>}
      {memory && !agent.sees(other) && (
        <p>
          Remembered by {memory.source}, from {secondsOf(moment.time - memory.time)} ago.
        </p>
      )}
      {hearing && hearing.reason !== 'ignored' && <p class="muted">If it made a sound: {hearing.text}</p>}
      {sensors
        ?.filter((sensor) => sensor.reason !== 'ignored')
        .map((sensor) => (
          <p key={sensor.source} class="muted">
            {sensor.text}
          </p>
        ))}
      {alert && <p class="muted">{alert.text}</p>}
      {guessed && <p class="muted">A guess as to {guessed.join(' and ')}: the game’s own test was not asked then.</p>}
    </li>
  );
}

function Mind({ playback, moment, agent }: Subject): JSX.Element {
  const order = moment.orderFor(agent);
  const others = othersOf(moment, agent);
  return (
    <>
      <dl class="recording-facts">
        <dt>Team</dt>
        <dd>{agent.team}</dd>
        <dt>Target</dt>
        <dd>{agent.target ? playback.nameOf(agent.target.id) : 'None'}</dd>
        <dt>Order</dt>
        <dd>{order ? [order.state ?? 'search', order.reason].filter(Boolean).join(': ') : 'None'}</dd>
      </dl>
      <ul class="recording-others" aria-label="What it makes of the others">
        {others.slice(0, MOST_OTHERS).map((other) => (
          <Other key={other.id} playback={playback} moment={moment} agent={agent} other={other} />
        ))}
      </ul>
      {others.length > MOST_OTHERS && <p class="muted">And {others.length - MOST_OTHERS} more, farther off.</p>}
    </>
  );
}

function Events({ playback, step, id }: { playback: Playback; step: number; id: number }): JSX.Element {
  const events = playback.eventsOf(id);
  const past = events.findLastIndex((event) => event.step <= step) + 1;
  const first = Math.max(0, past - EVENTS_EACH_WAY);
  if (events.length === 0) return <p class="muted">Nothing happened to it.</p>;
  return (
    <ol class="recording-events">
      {events.slice(first, first + 2 * EVENTS_EACH_WAY).map((event, i) => (
        <li key={first + i} class={`${kindOf(event)} ${event.step > step ? 'to-come' : ''}`}>
          <button type="button" aria-current={event.step === step} onClick={() => playback.seek(event.step)}>
            <span class="muted">{secondsOf(event.time)}</span> {describe(event, (other) => playback.nameOf(other))}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** What the chosen agent knew at the present moment, and why. */
export function Inspector({ playback }: { playback: Playback }): JSX.Element {
  const { moment, chosen } = useValue(playback.state);
  if (chosen === undefined) return <p class="muted">This recording has no agents.</p>;
  const agent = moment.world.get(chosen);
  return (
    <>
      {!moment.isExact && (
        <Message tone="error">
          From here on, playing it again gives other events than were recorded. It may be from another version of the
          library. The timeline is still as recorded.
        </Message>
      )}
      <Section title={playback.nameOf(chosen)}>
        {agent ? <Mind playback={playback} moment={moment} agent={agent} /> : <p>It is not in the world now.</p>}
      </Section>
      <Section title="Events">
        <Events playback={playback} step={moment.step} id={chosen} />
      </Section>
    </>
  );
}
