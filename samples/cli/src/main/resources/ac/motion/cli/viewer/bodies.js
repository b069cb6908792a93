// The 3-D view's figures, their shadows and ghosts, and the markers on the ground.

/**
 * @typedef {object} Standing where a body is
 * @property {number} heading in radians clockwise from north
 * @property {number} lift its height above the ground
 */

/**
 * @typedef {object} Looks
 * @property {string} kind
 * @property {number} scale
 * @property {Outfit} figure
 * @property {ArrayLike<number>} parts the pose of each, at scale 1
 * @property {string} colour
 * @property {boolean} [ghost]
 */

/** @typedef {Point & Standing & Looks} Actor */
/** @typedef {Point & { shape: "dot" | "diamond" | "arrow", size: number, colour: string, heading?: number }} Marker */

const HUMANOID = 0x02ff0001;

/** How light each part of the built-in humanoid is. Its visor is dark, and its left limbs are darker than its right. */
const HUMANOID_SHADES = [0.55, 1, 1.15, 0.015, 0.5, 0.5, 0.6, 0.42, 0.42, 0.25, 1, 1, 1.25, 0.85, 0.85, 0.5];

class Bodies {
  /** Everything in it is placed from the subject, because a graphics card's floats are too coarse for the world's own. */
  root = new three.Group();
  solids = new Batch(this.root, new three.MeshLambertMaterial());
  shadows = new Batch(this.root, shadowMaterial());
  markers = new Batch(this.root, new three.MeshBasicMaterial());
  /** Set back, so that a ghost is hidden where a body fills it exactly. */
  ghosts = new Batch(this.root, new three.MeshLambertMaterial({
    transparent: true, opacity: 0.34, depthWrite: false, polygonOffset: true, polygonOffsetFactor: 4, polygonOffsetUnits: 8,
  }));
  /** Bodies within so many metres of the subject have finer shapes. */
  fineWithin = 0;
  shapes = {
    cube: roundedCube(3),
    roughCube: roundedCube(2),
    dot: new three.CircleGeometry(1, 10),
    diamond: new three.OctahedronGeometry(1),
    arrow: shapeOfFaces([[0, 0.3, 0, 0.7, -0.1, 0, 0, 1, 0, -0.7, -0.1, 0]], 1),
  };
  /** @type {WeakMap<PartData, { shape: Shape, fit: Matrix }>} */
  partShapes = new WeakMap();

  /**
   * @param {Point} subject
   * @param {Actor[]} actors
   * @param {Marker[]} markers
   * @param {Terrain} terrain
   */
  show(subject, actors, markers, terrain) {
    this.root.position.copy(subject);
    [this.solids, this.shadows, this.markers, this.ghosts].forEach((batch) => batch.clear());
    actors.forEach((actor) => this.addActor(actor, terrain));
    for (const marker of markers) {
      const matrix = this.place({ ...marker, z: marker.z + 0.03 }, marker.heading ?? 0, marker.size);
      this.markers.add(this.shapes[marker.shape], matrix, new three.Color(marker.colour));
    }
  }

  /**
   * @param {Point} at
   * @param {number} heading
   * @param {number} scale
   */
  place(at, heading, scale) {
    return new three.Matrix4().makeRotationZ(-heading).scale(new three.Vector3().setScalar(scale))
      .setPosition(new three.Vector3().subVectors(at, this.root.position));
  }

  /**
   * @param {Actor} actor
   * @param {Terrain} terrain
   */
  addActor(actor, terrain) {
    const body = this.place(actor, actor.heading, actor.scale);
    const ground = terrain.groundAt(actor.x, actor.y);
    const outdoors = ground && (actor.lift > 0 || Math.abs(actor.z - ground.z) < 0.3);
    const under = new three.Vector3(actor.x, actor.y, outdoors ? ground.z : actor.z - actor.lift).sub(this.root.position);
    const caster = shadowCaster(under, outdoors ? ground : { east: 0, north: 0 });
    const isNear = under.length() < this.fineWithin;
    const add = (/** @type {Shape} */ shape, /** @type {Matrix} */ matrix, /** @type {number} */ shade) => {
      const colour = new three.Color(actor.colour).multiplyScalar(actor.ghost ? 1 : shade);
      const rough = shape === this.shapes.cube ? this.shapes.roughCube : shape;
      (actor.ghost ? this.ghosts : this.solids).add(isNear ? shape : rough, matrix.premultiply(body), colour);
      if (!actor.ghost) this.shadows.add(rough, matrix.premultiply(caster), colour);
    };
    const { parts } = actor.figure;
    if (parts.length === 0) {
      const [wide, long, tall] = actor.kind === "missile" ? [0.05, 0.35, 0.05] : actor.kind === "object" ? [0.14, 0.14, 0.14] : [0.3, 0.2, 0.9];
      add(this.shapes.cube, new three.Matrix4().makeScale(wide, long, tall).setPosition(0, 0, tall), 1);
    }
    parts.forEach((part, n) => {
      if (part.box.length === 0) return;
      const { shape, fit } = this.shapeOf(part);
      const rotation = new three.Quaternion().fromArray(actor.parts, n * POSE_SIZE + 3).normalize();
      const matrix = new three.Matrix4().makeRotationFromQuaternion(rotation).setPosition(new three.Vector3().fromArray(actor.parts, n * POSE_SIZE));
      add(shape, matrix.multiply(fit), actor.figure.id === HUMANOID ? HUMANOID_SHADES[n] : 1 - 0.12 * (n % 3));
    });
  }

  /**
   * A part's own faces or, failing those, a rounded cube and what fits that to its box.
   * @param {PartData} part
   */
  shapeOf(part) {
    let known = this.partShapes.get(part);
    if (!known) {
      const box = new three.Box3().setFromArray(part.box.map((value) => value * MILLI));
      const fit = new three.Matrix4().scale(box.getSize(new three.Vector3()).divideScalar(2)).setPosition(box.getCenter(new three.Vector3()));
      known = part.faces.length > 0 ? { shape: shapeOfFaces(part.faces, MILLI), fit: new three.Matrix4() } : { shape: this.shapes.cube, fit };
      this.partShapes.set(part, known);
    }
    return known;
  }
}

/**
 * A route as arrows on the ground.
 * @param {Point[]} points its start, and then its waypoints
 * @returns {Marker[]}
 */
function routeMarkers(points) {
  return points.slice(1).flatMap((to, leg) => {
    const from = new three.Vector3().copy(points[leg]);
    const length = from.distanceTo(to);
    const heading = Math.atan2(to.x - from.x, to.y - from.y);
    // They are counted back from the waypoint, so that they keep still while the start moves.
    return Array.from({ length: Math.min(200, Math.floor(length / 0.8)) }, (_, n) => {
      const { x, y, z } = from.clone().lerp(to, 1 - (0.8 * n) / length);
      return { x, y, z, shape: /** @type {const} */ ("arrow"), size: 0.24, heading, colour: COLOURS.route };
    });
  });
}
