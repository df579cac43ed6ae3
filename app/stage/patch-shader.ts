import type { IUniform, Material } from 'three';

export interface ShaderPatch {
  uniforms?: Record<string, IUniform>;
  /** By the name of one of three's shader chunks: code to run after it. `common` takes declarations. */
  vertex?: Record<string, string>;
  fragment?: Record<string, string>;
}

const patched = (source: string, additions: Record<string, string> = {}): string =>
  source.replace(/#include <(\w+)>/g, (line, chunk) => `${line}\n${additions[chunk] ?? ''}`);

/** Adds code to one of three's own materials, which keeps its lights, shadows and fog. */
export function patchShader<T extends Material>(material: T, { uniforms, vertex, fragment }: ShaderPatch): T {
  const key = JSON.stringify([vertex, fragment]);
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = patched(shader.vertexShader, vertex);
    shader.fragmentShader = patched(shader.fragmentShader, fragment);
  };
  return material;
}
