// Shapes for the 3-D view, and many copies of one in a single drawing call.

/** @typedef {import("three").BufferGeometry} Shape */
/** @typedef {import("three").Matrix4} Matrix */
/** @typedef {{ x: number, y: number, z: number }} Point in metres */

/**
 * The triangles of convex faces, with flat normals.
 * @param {number[][]} faces x, y and z of each corner
 * @param {number} unit in metres
 */
function shapeOfFaces(faces, unit) {
  const triangles = faces.flatMap((face) => Array.from({ length: face.length / 3 - 2 }, (_, n) =>
    [...face.slice(0, 3), ...face.slice(3 * n + 3, 3 * n + 9)]).flat());
  const shape = new three.BufferGeometry().setAttribute("position", new three.Float32BufferAttribute(triangles, 3));
  shape.scale(unit, unit, unit).computeVertexNormals();
  return shape;
}

/**
 * A cube from -1 to 1 with well rounded edges.
 * @param {number} detail from 2 up
 */
function roundedCube(detail) {
  const shape = new three.SphereGeometry(1, 4 * detail, 2 * detail + (detail > 2 ? 2 : 0)).rotateX(TURN / 4);
  const bend = (/** @type {string} */ name, /** @type {number} */ power) => shape.getAttribute(name).array
    .forEach((value, i, all) => (all[i] = Math.sign(value) * Math.abs(value) ** power));
  bend("position", 0.6);
  bend("normal", 1.4);
  return shape;
}

/**
 * Casts whatever it is applied to onto the ground, along the sun's rays.
 * @param {Point} through a point of the ground
 * @param {{ east: number, north: number }} slope metres of rise in a metre
 */
function shadowCaster(through, { east, north }) {
  const [a, b, c, d] = [-east, -north, 1, east * through.x + north * through.y - through.z - 0.015];
  const reach = Math.max(0.3, a * SUN.x + b * SUN.y + c * SUN.z);
  const [x, y, z] = [SUN.x / reach, SUN.y / reach, SUN.z / reach];
  return new three.Matrix4(1 - x * a, -x * b, -x * c, -x * d, -y * a, 1 - y * b, -y * c, -y * d, -z * a, -z * b, 1 - z * c, -z * d, 0, 0, 0, 1);
}

/** The way to the sun. */
const SUN = { x: 0.42, y: -0.36, z: 0.83 };

/** Darkens each pixel once, however many shadows fall on it. */
function shadowMaterial() {
  return new three.MeshBasicMaterial({
    color: "#050a14",
    transparent: true,
    opacity: 0.42,
    depthWrite: false,
    stencilWrite: true,
    stencilFunc: three.EqualStencilFunc,
    stencilZPass: three.IncrementStencilOp,
  });
}

/** All that is drawn with one material. It is filled anew for each picture. */
class Batch {
  /** @type {Map<Shape, import("three").InstancedMesh>} */
  meshes = new Map();

  /**
   * @param {import("three").Object3D} parent
   * @param {import("three").Material} material
   */
  constructor(parent, material) {
    this.parent = parent;
    this.material = material;
  }

  clear() {
    this.meshes.forEach((mesh) => Object.assign(mesh, { count: 0, visible: false }));
  }

  /**
   * @param {Shape} shape
   * @param {Matrix} matrix
   * @param {import("three").Color} colour
   */
  add(shape, matrix, colour) {
    const known = this.meshes.get(shape);
    const mesh = known && known.count < known.instanceMatrix.count ? known : this.grow(shape, known);
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.setColorAt(mesh.count++, colour);
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  /**
   * @param {Shape} shape
   * @param {import("three").InstancedMesh | undefined} full
   */
  grow(shape, full) {
    const mesh = new three.InstancedMesh(shape, this.material, Math.max(16, 2 * (full?.count ?? 0)));
    mesh.setColorAt(0, new three.Color());
    Object.assign(mesh, { count: full?.count ?? 0, frustumCulled: false });
    if (full) {
      mesh.instanceMatrix.array.set(full.instanceMatrix.array);
      mesh.instanceColor?.array.set(full.instanceColor?.array ?? []);
      full.removeFromParent().dispose();
    }
    this.parent.add(mesh);
    this.meshes.set(shape, mesh);
    return mesh;
  }
}
