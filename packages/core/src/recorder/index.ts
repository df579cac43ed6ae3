export type { RecordedAgent, RecordedEvent, RecordedOrder } from './contents.js';
export type { AgentRef, Moment, RecordedExplanation } from './moment.js';
export { Recorder, type RecorderOptions } from './recorder.js';
export { loadRecording, type Recording } from './recording.js';
export { trianglesOf } from './triangles.js';
