export type { RecordedAgent, RecordedEvent, RecordedOrder } from './contents.js';
export type { Moment2D, Recording2D } from './flat.js';
export type { AgentRef, Moment, RecordedExplanation } from './moment.js';
export { loadRecording } from './open.js';
export { Recorder, type RecorderOptions } from './recorder.js';
export type { Recording } from './recording.js';
export { trianglesOf } from './triangles.js';
