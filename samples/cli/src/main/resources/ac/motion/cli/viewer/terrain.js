// @ts-nocheck
// The outdoors: shaded ground, water, roads and contour lines.

const BLOCK = 192;
const CELL = 24;
const TILE_PIXELS = 64;
const CONTOUR_METRES = 2;
const GROUND_COLOURS = { land: [33, 50, 44], road: [66, 61, 50], water: [20, 44, 78] };

/** A landblock's 9 × 9 vertices. Its picture is made when it is first seen. */
class Block {
  constructor(data) {
    this.x = data.x * BLOCK;
    this.y = data.y * BLOCK;
    this.heights = data.heights;
    this.words = data.terrain;
  }

  /** Blends a property of the four vertices around a point that is given in cells. */
  static blend(u, v, property) {
    const i = clamp(Math.floor(u), 0, 7);
    const j = clamp(Math.floor(v), 0, 7);
    const column = (at) => property(at) + (v - j) * (property(at + 1) - property(at));
    return column(9 * i + j) * (1 - u + i) + column(9 * i + 9 + j) * (u - i);
  }

  /** What covers the ground at a vertex: a key of GROUND_COLOURS. */
  coverOf(at) {
    const type = (this.words[at] >> 2) & 31;
    return type >= 16 && type <= 20 ? "water" : this.words[at] & 3 ? "road" : "land";
  }

  /** A cell's two triangles, as vertices, anticlockwise. The game picks the diagonal by a hash of the cell's place. */
  triangles(i, j) {
    const [east, north] = [this.x / CELL + i, this.y / CELL + j];
    const hash = Math.imul(east * north, 0x0ccac033) - Math.imul(east, 0x421be3bd) + Math.imul(north, 0x6c1ac587) - 0x519b8f25;
    const [sw, nw, se, ne] = [0, 1, 9, 10].map((step) => 9 * i + j + step);
    return (hash | 0) < 0 ? [[sw, se, ne], [sw, ne, nw]] : [[sw, se, nw], [ne, nw, se]];
  }

  /** The height and the slope at a point that is given in cells. */
  groundAt(u, v) {
    const [i, j] = [Math.floor(u), Math.floor(v)];
    const [sw, nw, se, ne] = [0, 1, 9, 10].map((step) => this.heights[9 * i + j + step]);
    const [across, up] = [u - i, v - j];
    const rising = this.triangles(i, j)[1][0] === 9 * i + j;
    const [southern, western] = rising ? [across >= up, across < up] : [across + up <= 1, across + up <= 1];
    const [east, north] = [southern ? se - sw : ne - nw, western ? nw - sw : ne - se];
    const z = rising || southern ? sw + east * across + north * up : ne + east * (across - 1) + north * (up - 1);
    return { z, east: east / CELL, north: north / CELL };
  }

  /** The ground's colour, lit from the north-west. */
  colourAt(u, v) {
    const height = (du, dv) => Block.blend(u + du, v + dv, (at) => this.heights[at]);
    const share = (cover) => clamp(6 * Block.blend(u, v, (at) => Number(this.coverOf(at) === cover)) - 2.5, 0, 1);
    const east = (height(0.5, 0) - height(-0.5, 0)) / CELL;
    const north = (height(0, 0.5) - height(0, -0.5)) / CELL;
    const light = clamp((1 + 1.1 * (east - north)) / Math.hypot(east, north, 1), 0.4, 1.7);
    const road = share("road");
    const water = share("water");
    return GROUND_COLOURS.land.map((land, channel) => {
      const dry = land + road * (GROUND_COLOURS.road[channel] - land);
      return light * (dry + water * (GROUND_COLOURS.water[channel] - dry));
    });
  }

  paint() {
    const image = new ImageData(TILE_PIXELS, TILE_PIXELS).data.fill(255);
    for (let pixel = 0; pixel < TILE_PIXELS ** 2; pixel++) {
      const [u, v] = [pixel % TILE_PIXELS, Math.floor(pixel / TILE_PIXELS)].map((n) => (8 * (n + 0.5)) / TILE_PIXELS);
      image.set(this.colourAt(u, v), 4 * pixel);
    }
    const tile = new OffscreenCanvas(TILE_PIXELS, TILE_PIXELS);
    tile.getContext("2d").putImageData(new ImageData(image, TILE_PIXELS), 0, 0);
    return tile;
  }

  /** Cuts each cell into four triangles around its middle, and each of those at every contour's height. */
  traceContours() {
    const path = new Path2D();
    for (let cell = 0; cell < 64; cell++) {
      const [i, j] = [cell >> 3, cell & 7];
      const corners = [[i, j], [i + 1, j], [i + 1, j + 1], [i, j + 1]].map(([u, v]) => [u, v, this.heights[9 * u + v]]);
      const middle = [i + 0.5, j + 0.5, corners.reduce((sum, corner) => sum + corner[2], 0) / 4];
      corners.forEach((corner, n) => Block.cut(path, [corner, corners[(n + 1) % 4], middle]));
    }
    return path;
  }

  static cut(path, triangle) {
    const [low, middle, high] = triangle.sort((a, b) => a[2] - b[2]);
    const crossing = (a, b, z) => [0, 1].map((axis) => CELL * (a[axis] + ((b[axis] - a[axis]) * (z - a[2])) / (b[2] - a[2])));
    const first = (Math.floor(low[2] / CONTOUR_METRES + 0.5) + 0.5) * CONTOUR_METRES;
    for (let z = first; z < high[2]; z += CONTOUR_METRES) {
      path.moveTo(...crossing(low, high, z));
      path.lineTo(...(z < middle[2] ? crossing(low, middle, z) : crossing(middle, high, z)));
    }
  }
}

class Terrain {
  constructor(blocks) {
    this.blocks = blocks.map((block) => new Block(block));
  }

  /** The ground's height and its rise in a metre east and north, or null where there is no terrain. */
  groundAt(x, y) {
    const block = this.blocks.find((one) => x >= one.x && x < one.x + BLOCK && y >= one.y && y < one.y + BLOCK);
    return block ? block.groundAt((x - block.x) / CELL, (y - block.y) / CELL) : null;
  }

  /** Whether a point is over terrain, and not in a cellar under it. */
  isInTheOpen({ x, y, z }) {
    return this.groundAt(x, y)?.z < z + 1.5;
  }

  draw(pen, view) {
    const seen = this.blocks.filter((block) => view.shows(block.x + BLOCK / 2, block.y + BLOCK / 2, BLOCK / 2));
    for (const block of seen) {
      block.tile ??= block.paint();
      // Half a pixel of overlap hides the seams.
      const side = BLOCK + 0.5 / view.zoom;
      view.inMetresFrom(pen, block.x, block.y, () => pen.drawImage(block.tile, 0, 0, side, side));
    }
    if (view.zoom < 1) return;
    pen.strokeStyle = "#a9d6b81f";
    pen.lineWidth = 1 / view.zoom;
    for (const block of seen) {
      block.contours ??= block.traceContours();
      view.inMetresFrom(pen, block.x, block.y, () => pen.stroke(block.contours));
    }
  }
}
