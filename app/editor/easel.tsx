import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { huntSettingsOf, type Level } from '../../src/framsbots/internal.js';
import { lampsOf } from '../scenery/lamps.js';
import { useValue, Value } from '../store/value.js';
import { toast } from '../ui/toasts.js';
import type { Desk } from './desk.js';
import { groundReliefOf, hidesMap, type LineUp, reliefOf } from './examine.js';
import { lampFields, withLampStroke } from './lamps.js';
import { type Place, painted } from './paint.js';
import type { Company } from './plan/draw-marks.js';
import { layoutOf } from './plan/layout.js';
import { Plan } from './plan/plan.js';
import { RouteBar } from './plan/route-bar.js';
import { type Kit, Toolbox, toolFor } from './plan/toolbox.js';
import { Preview } from './preview.js';
import { needsRounding, type Relief, writeRelief } from './relief.js';
import { type Routing, routed, routeFields } from './routes.js';

/** A larger map takes so long to build that its preview waits for the end of a stroke. */
const MOST_LIVE_CELLS = 4000;

/** It outlasts a test of the level. */
const chosenKit = new Value<Kit>({ tool: 'paint', shape: 'brush', width: 1, height: 3, mirrored: false });

interface EaselProps {
  desk: Desk;
  lineUp: LineUp;
}

/** The tools, the map and the preview. A stroke shows as it is drawn, and changes the level when it ends. */
export function Easel({ desk, lineUp }: EaselProps): JSX.Element {
  const level = useValue(desk.history).present;
  const { mode, size, edge, terrain, map, hunt } = level;
  const kit = useValue(chosenKit);
  const [path, setPath] = useState<Place[]>();
  const [cursor, setCursor] = useState<Place>();
  const [chosenRoute, setChosenRoute] = useState(0);

  const { paintedTerrain } = desk;
  const tool = toolFor(kit.tool, { mode, terrain: paintedTerrain });
  const soft = paintedTerrain === 'heights';
  const brush = useMemo(
    () => (tool === 'route' || tool === 'lamp' ? undefined : { ...kit, tool, soft }),
    [kit, tool, soft],
  );
  const relief = useMemo(() => groundReliefOf({ terrain, map }), [terrain, map]);
  const canvas = useMemo(() => reliefOf({ map }), [map]);
  const layout = useMemo(() => layoutOf({ size, terrain }, relief), [size, terrain, relief]);
  const sketch = useMemo(() => path && brush && painted(canvas, brush, path), [canvas, brush, path]);
  const routingOf = ({ hunt: { routes = [] } = {} }: Level): Routing => ({
    routes,
    chosen: Math.min(chosenRoute, routes.length),
  });
  const mapFields = (drawn: Relief): Pick<Level, 'terrain' | 'map'> => ({
    terrain: paintedTerrain,
    map: writeRelief(drawn),
  });

  const previewed = relief.cells.length <= MOST_LIVE_CELLS ? sketch : undefined;
  const landscape = useMemo(
    () => ({ mode, size, edge, terrain, map, hunt: { night: hunt?.night }, ...(previewed && mapFields(previewed)) }),
    [mode, size, edge, terrain, map, hunt?.night, previewed],
  );
  const company = useMemo((): Company => {
    const posts = lineUp.slice(1).map(({ post }) => post);
    if (mode !== 'hunt') return { layout, posts };
    const routing = path && tool === 'route' ? routed(routingOf(level), path, layout) : routingOf(level);
    const lamps = path && tool === 'lamp' ? withLampStroke(lampsOf(level), path, layout) : lampsOf(level);
    const settings = huntSettingsOf({ hunt: lamps.length > 0 ? lampFields(level, lamps).hunt : hunt });
    return { layout, posts, hunt: { ...settings, ...routing, ...(tool !== 'route' && { chosen: -1 }) } };
  }, [layout, lineUp, mode, hunt, tool, path, chosenRoute]);
  const marker = useMemo(() => cursor && { ...layout.spotOf(cursor), ...layout.cell }, [cursor, layout]);

  const setRouting = ({ routes, chosen }: Routing): void => {
    setChosenRoute(chosen);
    desk.edit(routeFields(desk.level, routes));
  };
  // It reads the desk afresh, as the stroke before may have ended since this was rendered.
  const commit = (stroke: Place[]): void => {
    if (tool === 'lamp') {
      const atNight = desk.withPart('night');
      desk.edit(lampFields(atNight, withLampStroke(lampsOf(atNight), stroke, layout)));
      return;
    }
    if (!brush) {
      setRouting(routed(routingOf(desk.level), stroke, layout));
      return;
    }
    const before = reliefOf(desk.level);
    const after = painted(before, brush, stroke);
    if (hidesMap(desk.level)) toast('The map that Flat hid is back. To begin afresh, press Clear the map.');
    else if (after.cells.every((each, at) => each === before.cells[at])) return;
    if (needsRounding(after)) toast('A map with ramps has only ten heights, so the others were rounded.');
    desk.edit(mapFields(after));
  };

  return (
    <>
      <section class="easel" aria-label="Painting">
        <Toolbox
          kit={{ ...kit, tool }}
          level={{ mode, terrain: paintedTerrain }}
          relief={canvas}
          onChange={(change) => chosenKit.set({ ...chosenKit.get(), ...change })}
        >
          {tool === 'lamp' ? (
            <p class="route-help muted">
              Pick a cell to set a lamp, and again to remove it. Drag one to move it. A lamp makes it night.
            </p>
          ) : (
            <RouteBar routing={routingOf(level)} onChange={setRouting} />
          )}
        </Toolbox>
        <Plan
          relief={sketch ?? relief}
          brush={brush}
          company={company}
          onCursor={setCursor}
          onSketch={setPath}
          onStroke={commit}
        />
      </section>
      <div class="preview">
        <Preview landscape={landscape} lineUp={lineUp} cursor={marker} />
      </div>
    </>
  );
}
