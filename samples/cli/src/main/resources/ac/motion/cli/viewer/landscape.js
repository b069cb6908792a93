// The 3-D view's ground, rooms, buildings and props. Each gets its shape when it is first near.

/** How far from the subject scenery is drawn, in metres, besides the eye's own distance. */
const SIGHT = 150;
const TILE_METRES = 4;
const SCENERY_COLOURS = { floor: "#8893a6", wall: "#e6ddcb", roof: "#c96a50", level: "#3b4a63", land: "#6d8a5c", road: "#a8997a", water: "#4d7fb5" };

/** @typedef {{ terrain: Terrain, structures: Structures }} Scenery */

/**
 * @typedef {{ x: number, y: number, reach: number, indoors: boolean }
 *   & Record<"floors" | "walls" | "overhead" | "rounds", number[][]>} StructureData in centimetres, but for its place
 */

/** @typedef {{ solid: import("three").Mesh, group: import("three").Group, low: number }} Building */

/** Metre squares, without which a body that is followed would seem to stand still. */
function squaresTexture() {
  const side = 64;
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(TILE_METRES * side, TILE_METRES * side).getContext("2d"));
  for (let square = 0; square < TILE_METRES ** 2; square++) {
    const [x, y] = [square % TILE_METRES, Math.floor(square / TILE_METRES)];
    pen.fillStyle = (x + y) % 2 ? "#d6d6d6" : "#e6e6e6";
    pen.fillRect(x * side, y * side, side, side);
  }
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, TILE_METRES * side, 2);
  pen.fillRect(0, 0, 2, TILE_METRES * side);
  const texture = new three.CanvasTexture(pen.canvas);
  return Object.assign(texture, { wrapS: three.RepeatWrapping, wrapT: three.RepeatWrapping, colorSpace: three.SRGBColorSpace });
}

/**
 * Joins shapes into one whose light is baked into its colours. The squares lie on what faces up.
 * @param {Shape[]} pieces
 * @param {(corner: number, up: number) => string} colourOf a corner, given the z of its normal
 */
function bake(pieces, colourOf) {
  /** @type {Record<string, number[]>} */
  const arrays = { position: [], color: [], uv: [] };
  for (const shape of pieces) {
    const { position, normal } = shape.attributes;
    for (let corner = 0; corner < position.count; corner++) {
      const [x, y, up] = [position.getX(corner), position.getY(corner), normal.getZ(corner)];
      const sun = Math.max(0, SUN.x * normal.getX(corner) + SUN.y * normal.getY(corner) + SUN.z * up);
      arrays.position.push(x, y, position.getZ(corner));
      const colour = new three.Color(colourOf(corner, up));
      arrays.color.push(...colour.multiplyScalar(0.5 + 0.12 * normal.getX(corner) - 0.12 * up + 0.85 * sun).toArray());
      arrays.uv.push(...(up > 0.5 ? [x / TILE_METRES, y / TILE_METRES] : [0.1, 0.1]));
    }
  }
  const joined = new three.BufferGeometry();
  Object.entries(arrays).forEach(([name, values]) => joined.setAttribute(name, new three.Float32BufferAttribute(values, name === "uv" ? 2 : 3)));
  return joined;
}

class Landscape {
  root = new three.Group();
  /** @type {WeakMap<Block, import("three").Mesh>} */
  grounds = new WeakMap();
  /** @type {WeakMap<StructureData, Building>} */
  buildings = new WeakMap();
  opaque = new three.MeshBasicMaterial({ vertexColors: true, map: squaresTexture(), polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 });
  seeThrough = Object.assign(this.opaque.clone(), { transparent: true, opacity: 0.16, depthWrite: false });
  edges = new three.LineBasicMaterial({ color: "#1d2a3f", transparent: true, opacity: 0.25 });
  shadow = shadowMaterial();

  constructor() {
    const plane = new three.PlaneGeometry(8 * SIGHT, 8 * SIGHT, 8, 8).toNonIndexed();
    // It stands for the fallback ground, which is at another height for each body, so it hides nothing.
    const underAll = Object.assign(this.opaque.clone(), { depthWrite: false });
    this.level = new three.Mesh(bake([plane], () => SCENERY_COLOURS.level), underAll);
    this.level.renderOrder = -1;
  }

  /**
   * Shows what is around a subject, and looks through whatever would hide it.
   * @param {Scenery} scenery
   * @param {Point} feet of the subject, on the ground
   * @param {import("three").Vector3} eye
   * @param {import("three").Vector3} lookedAt
   */
  show({ terrain, structures }, feet, eye, lookedAt) {
    const sight = SIGHT + eye.distanceTo(lookedAt);
    const isNear = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ reach) => Math.hypot(x - feet.x, y - feet.y) < sight + reach;
    /** @type {Block[]} */
    const blocks = terrain.blocks.filter((/** @type {Block} */ block) => isNear(block.x + BLOCK / 2, block.y + BLOCK / 2, BLOCK));
    /** @type {StructureData[]} */
    const near = structures.all.filter((/** @type {StructureData} */ { x, y, reach }) => isNear(x, y, reach));
    const ray = new three.Raycaster(eye, lookedAt.clone().sub(eye).normalize(), 0, eye.distanceTo(lookedAt));
    const ground = terrain.groundAt(feet.x, feet.y);
    this.root.clear();
    // A cellar is seen from above, through the ground.
    if (!ground || terrain.isInTheOpen(feet)) blocks.forEach((block) => this.root.add(this.groundOf(block)));
    for (const structure of near) {
      const { solid, group, low } = this.buildingOf(structure, terrain);
      if (structure.indoors && low > feet.z + 2.5) continue;
      solid.material = this.opaque;
      if (ray.intersectObject(solid, false).length > 0) solid.material = this.seeThrough;
      this.root.add(group);
    }
    if (!ground && !near.some(({ x, y, reach, indoors }) => indoors && Math.hypot(x - feet.x, y - feet.y) < reach)) {
      const snap = (/** @type {number} */ metres) => TILE_METRES * Math.round(metres / TILE_METRES);
      this.level.position.set(snap(feet.x), snap(feet.y), feet.z);
      this.root.add(this.level);
    }
  }

  /** @param {Block} block */
  groundOf(block) {
    const known = this.grounds.get(block);
    if (known) return known;
    /** @type {number[][]} */
    const triangles = Array.from({ length: 64 }, (_, cell) => block.triangles(cell >> 3, cell & 7)).flat();
    const vertices = triangles.flat();
    const faces = triangles.map((corners) => corners.flatMap((at) => [CELL * Math.floor(at / 9), CELL * (at % 9), block.heights[at]]));
    const mesh = new three.Mesh(bake([shapeOfFaces(faces, 1)], (corner) => SCENERY_COLOURS[block.coverOf(vertices[corner])]), this.opaque);
    mesh.position.set(block.x, block.y, 0);
    this.grounds.set(block, mesh);
    return mesh;
  }

  /**
   * @param {StructureData} structure
   * @param {Terrain} terrain
   */
  buildingOf(structure, terrain) {
    const known = this.buildings.get(structure);
    if (known) return known;
    const faces = shapeOfFaces([...structure.floors, ...structure.walls, ...structure.overhead], 0.01);
    const rounds = structure.rounds.map((round) => Landscape.round(round.map((value) => value / 100)));
    const hasRoof = structure.overhead.length > 0 && rounds.length === 0;
    const shape = bake([faces, ...rounds], (_, up) => SCENERY_COLOURS[up < 0.5 ? "wall" : up < 0.98 && hasRoof ? "roof" : "floor"]);
    shape.computeBoundingBox();
    const low = shape.boundingBox?.min.z ?? 0;
    // A room's floor may lie exactly on the terrain.
    const solid = new three.Mesh(shape.translate(0, 0, structure.indoors ? 0.005 : 0), this.opaque);
    const group = new three.Group().add(solid, new three.LineSegments(new three.EdgesGeometry(shape, 40), this.edges));
    const ground = structure.indoors ? null : terrain.groundAt(structure.x, structure.y);
    if (ground) group.add(new three.Mesh(shape.clone().applyMatrix4(shadowCaster({ x: 0, y: 0, z: ground.z }, ground)), this.shadow));
    group.position.set(structure.x, structure.y, 0);
    group.updateMatrixWorld();
    const building = { solid, group, low };
    this.buildings.set(structure, building);
    return building;
  }

  /** @param {number[]} round a cylinder, or a sphere if it has no height */
  static round([x, y, z, radius, height]) {
    const shape = height > 0 ? new three.CylinderGeometry(radius, radius, height, 16) : new three.SphereGeometry(radius, 16, 10);
    return shape.rotateX(TURN / 4).translate(x, y, z + height / 2).toNonIndexed();
  }
}
