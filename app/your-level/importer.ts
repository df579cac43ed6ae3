import { quote } from '../../src/input/internal.js';
import { Value } from '../store/value.js';
import { messageOf } from '../ui/toasts.js';
import { Remote } from '../workers/remote.js';
import { formatOf, isCompanion } from './import/formats.js';
import { type BuildRequest, DEFAULT_SETTINGS, type ImportSettings, MAP_SETTINGS } from './import/protocol.js';
import type { Level } from './level.js';

export interface ImportState {
  /** What was last asked for. It is kept after a refusal, so that other settings can be tried on the same file. */
  wanted: BuildRequest;
  /** What is being played. Only a level that was built whole replaces it. */
  shown?: BuildRequest & { level: Level };
  /** From 0 to 1, during a build. */
  progress?: number;
  fault?: string;
}

export const nameOf = ({ file }: BuildRequest): string => (file ? quote(file.name) : 'The museum');

/** Builds levels, one at a time. Each build has a worker of its own, since ending that is the only way to stop it. */
export class Importer {
  readonly state = new Value<ImportState>({ wanted: { file: undefined, settings: DEFAULT_SETTINGS } });
  private remote: Remote<BuildRequest> | undefined;

  openMuseum(): void {
    this.build({ file: undefined, settings: DEFAULT_SETTINGS });
  }

  /**
   * Opens the level among some files. One that is opened again, as after a new export, keeps its settings and
   * tilesets. Tilesets that come alone are for the map that was last asked for.
   */
  async open(files: File[]): Promise<void> {
    const areCompanions = await Promise.all(files.map(isCompanion));
    const companions = files.filter((_, i) => areCompanions[i]);
    const { wanted } = this.state.get();
    const waitingMap = companions.length > 0 && formatOf(wanted.file) === 'map' ? wanted.file : undefined;
    const file = files.find((given, i) => formatOf(given) && !areCompanions[i]) ?? waitingMap ?? files[0];
    if (file.name === wanted.file?.name) {
      this.build({ file, settings: wanted.settings, companions: [...(wanted.companions ?? []), ...companions] });
    } else {
      this.build({ file, settings: formatOf(file) === 'map' ? MAP_SETTINGS : DEFAULT_SETTINGS, companions });
    }
  }

  adjust(changes: Partial<ImportSettings>): void {
    const { wanted } = this.state.get();
    this.build({ ...wanted, settings: { ...wanted.settings, island: 0, ...changes } });
  }

  /** Stops a build or forgets a refusal, and goes back to the level on show. */
  cancel(): void {
    this.stop();
    const { shown, wanted } = this.state.get();
    this.state.set({ shown, wanted: shown ?? wanted });
  }

  private stop(): void {
    this.remote?.end();
    this.remote = undefined;
  }

  private async build({ file, companions, settings }: BuildRequest): Promise<void> {
    this.stop();
    const wanted = { file, companions, settings };
    const { shown } = this.state.get();
    const remote = new Remote<BuildRequest>(
      new Worker(new URL('./import/level-worker.ts', import.meta.url), { type: 'module', name: 'level' }),
    );
    this.remote = remote;
    this.state.set({ wanted, shown, progress: 0 });
    remote.progress.watch(
      () => this.remote === remote && this.state.set({ wanted, shown, progress: remote.progress.get() }),
    );
    const outcome = await remote.ask<Level>(wanted).then(
      (level) => ({ shown: { ...wanted, level } }),
      (error) => ({ shown, fault: `${nameOf(wanted)}: ${messageOf(error).replace(/\.?$/, '.')}` }),
    );
    if (this.remote !== remote) return;
    this.stop();
    this.state.set({ wanted, ...outcome });
  }
}
