// The 3-D views. They share one WebGL canvas, which lies behind all of a page's panes.

/** The colour of the distance: by day over terrain, and otherwise dark. */
const HAZE = { outdoors: "#b4d0ec", elsewhere: "#1d2a3f" };

/** Half the angle of view across a pane's shorter side, as a tangent. */
const HALF_VIEW = 0.34;

/** While frames take longer than this many milliseconds, as they do with no graphics card, fewer pixels are drawn. */
const SLOW_FRAME = 40;

/**
 * @typedef {object} Shot
 * @property {Scenery} scenery
 * @property {Point & { lift: number }} subject
 * @property {Orbit} orbit
 * @property {Actor[]} actors
 * @property {Marker[]} markers
 */

/** @typedef {(at: Point) => { left: number, top: number, metre: number } | null} Projector null if out of the picture */

class Stage {
  scene = new three.Scene();
  camera = new three.PerspectiveCamera();
  landscape = new Landscape();
  bodies = new Bodies();
  fog = new three.Fog(HAZE.elsewhere);
  /** The share of the screen's resolution that moving pictures have. */
  sharpness = 1;
  slowFrames = 0;
  /** When the last frame began, if it was a moving one. */
  lastFrame = NaN;

  /**
   * Gives null if the browser has no WebGL.
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} redraw
   */
  static async open(canvas, redraw) {
    const context = canvas.getContext("webgl2", { alpha: false, stencil: true, preserveDrawingBuffer: true });
    if (!context) return null;
    await loadThree();
    const stage = new Stage(new three.WebGLRenderer({ canvas, context, stencil: true }));
    canvas.addEventListener("webglcontextrestored", redraw);
    return stage;
  }

  /** @param {import("three").WebGLRenderer} renderer */
  constructor(renderer) {
    this.renderer = renderer;
    const sun = new three.DirectionalLight("#fff4e2", 2.1);
    const sky = new three.HemisphereLight("#dbe8ff", "#3a4458", 1.7);
    sun.position.copy(SUN);
    sky.position.set(0, 0, 1);
    this.camera.up.set(0, 0, 1);
    Object.assign(this.scene.add(sun, sky, this.landscape.root, this.bodies.root), { fog: this.fog, background: this.fog.color });
    renderer.setScissorTest(true);
  }

  /**
   * Comes before the pictures of a frame.
   * @param {boolean} moving whether the next frame follows at once
   */
  begin(moving) {
    const now = performance.now();
    const took = now - this.lastFrame;
    // Sharpness is lost quickly and won back slowly, so that it does not flicker.
    if (took > SLOW_FRAME) this.slowFrames++;
    else if (took < SLOW_FRAME / 2) this.slowFrames -= 0.02;
    if (Math.abs(this.slowFrames) >= 4) {
      this.sharpness = clamp(this.sharpness * (this.slowFrames > 0 ? 0.8 : 1.25), 0.5, 1);
      this.slowFrames = 0;
    }
    this.lastFrame = moving ? now : NaN;
    this.bodies.fineWithin = moving && this.sharpness < 1 ? 0 : 8;
    const { renderer } = this;
    const { clientWidth, clientHeight } = renderer.domElement;
    const ratio = devicePixelRatio * (moving ? this.sharpness : 1);
    if (ratio !== renderer.getPixelRatio() || !renderer.getSize(new three.Vector2()).equals(new three.Vector2(clientWidth, clientHeight))) {
      renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    }
  }

  /**
   * Draws a picture behind an element.
   * @param {HTMLElement} pane
   * @param {Shot} shot
   * @returns {Projector} from the world to the element's pixels
   */
  draw(pane, { scenery, subject, orbit, actors, markers }) {
    const { renderer, camera } = this;
    const whole = renderer.domElement.getBoundingClientRect();
    const { x, bottom, width, height } = pane.getBoundingClientRect();
    const feet = { x: subject.x, y: subject.y, z: subject.z - subject.lift };
    // It follows only a part of a jump, so that the jump shows.
    const lookedAt = new three.Vector3(feet.x, feet.y, feet.z + 1 + Math.max(0.6 * subject.lift, subject.lift - orbit.distance / 14));
    const half = HALF_VIEW * Math.max(1, height / width);
    Object.assign(camera, { aspect: width / height, fov: (2 * Math.atan(half)) / DEGREE, near: orbit.distance / 8, far: orbit.distance + SIGHT });
    const outdoors = scenery.terrain.isInTheOpen(feet);
    Object.assign(this.fog, { near: orbit.distance + 4, far: orbit.distance + SIGHT * (outdoors ? 1 : 0.28) });
    this.fog.color.set(outdoors ? HAZE.outdoors : HAZE.elsewhere);
    camera.position.addVectors(lookedAt, orbit.offset());
    const hill = outdoors && scenery.terrain.groundAt(camera.position.x, camera.position.y);
    if (hill) camera.position.z = Math.max(camera.position.z, hill.z + 0.6);
    camera.lookAt(lookedAt);
    camera.updateProjectionMatrix();
    this.landscape.show(scenery, feet, camera.position, lookedAt);
    camera.updateMatrixWorld();
    const frustum = new three.Frustum().setFromProjectionMatrix(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse));
    const shows = (/** @type {Point} */ at, /** @type {number} */ reach) => frustum.intersectsSphere(new three.Sphere(new three.Vector3().copy(at), reach));
    const inView = actors.filter((actor) => shows(actor, actor.scale * actor.figure.reach + actor.lift));
    this.bodies.show(subject, inView, markers.filter((marker) => shows(marker, marker.size)), scenery.terrain);
    const area = new three.Vector4(x - whole.x, whole.bottom - bottom, width, height);
    renderer.setViewport(area);
    renderer.setScissor(area);
    renderer.render(this.scene, camera);
    const view = camera.matrixWorldInverse.clone();
    return (at) => {
      const seen = new three.Vector3().copy(at).applyMatrix4(view);
      const metre = height / 2 / half / -seen.z;
      const [left, top] = [width / 2 + metre * seen.x, height / 2 - metre * seen.y];
      return seen.z < 0 && left > 0 && left < width && top > 0 && top < height ? { left, top, metre } : null;
    };
  }
}
