/** A picture with one pixel for each cell of a grid. Stretched over the map, its edges come out soft. */
export class Shade {
  #texture;
  #pixels;

  constructor(scene, key, { width, height }, cellSize) {
    this.columns = width / cellSize;
    this.cellSize = cellSize;
    if (scene.textures.exists(key)) scene.textures.remove(key);
    this.#texture = scene.textures.createCanvas(key, this.columns, height / cellSize);
    this.#pixels = this.#texture.context.createImageData(this.columns, height / cellSize);
    this.image = scene.add.image(0, 0, key).setOrigin(0).setScale(cellSize);
  }

  /** `colourOf` gets each cell's index and middle, and gives its red, green, blue and alpha, each up to 255. */
  paint(colourOf) {
    const { columns, cellSize } = this;
    const { data } = this.#pixels;
    for (let cell = 0; cell < data.length / 4; cell++) {
      const middle = { x: ((cell % columns) + 0.5) * cellSize, y: (Math.floor(cell / columns) + 0.5) * cellSize };
      data.set(colourOf(cell, middle), 4 * cell);
    }
    this.#texture.context.putImageData(this.#pixels, 0, 0);
    this.#texture.refresh();
  }
}
