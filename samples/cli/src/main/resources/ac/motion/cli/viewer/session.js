// All that the user can change: the scene, the clock, the selection, the camera and the switches.

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** What "fit" takes in, in metres. A dungeon and the outdoors lie kilometres apart. */
const NEARBY = 400;

/** In seconds. */
const LONG_WAIT = 5;

class Session {
  camera = new Camera();
  time = 0;
  speed = 1;
  playing = false;
  selected = null;
  hovered = null;
  switches = { follow: true, overlay: false, trails: true, marks: true, names: true, tour: true };

  /** `changed` is called whenever the page needs to be drawn again. */
  constructor(scenes, changed) {
    this.scenes = scenes;
    this.changed = changed;
    if (scenes[0].truth) this.camera.zoom = ZOOM.close;
    this.open(scenes[0]);
    if (this.selected && scenes.length === 1) this.skipFirstWait();
  }

  /** A capture starts with a long wait at the login, so it opens just before its player sets off. */
  skipFirstWait() {
    const { poses, speeds } = this.scene.trackOf(this.selected);
    const setsOff = poses.t[speeds.findIndex((speed) => speed > 1)];
    if (setsOff > this.time + LONG_WAIT) this.seek(setsOff - 1);
  }

  open(scene) {
    this.scene = scene;
    this.time = 0;
    this.hovered = null;
    this.select(scene.entities[0] ?? null, true);
  }

  /** Selects an entity. To visit it is also to follow it, at a time when it is in the world. */
  select(entity, visit) {
    this.selected = entity;
    if (entity && visit) {
      this.switches.follow = true;
      this.time = this.scene.trackOf(entity).nearestPresence(this.time);
    }
    this.seek(this.time);
  }

  hover(entity) {
    if (entity === this.hovered) return;
    this.hovered = entity;
    this.changed();
  }

  seek(time) {
    this.time = clamp(time, 0, this.scene.duration);
    const pose = this.selected && this.scene.trackOf(this.selected).at(this.time);
    if (pose && this.switches.follow) this.camera.centreOn(pose);
    else if (pose) this.camera.level = pose.z;
    this.changed();
  }

  stepTicks(count) {
    this.playing = false;
    this.seek((Math.round(this.time / this.scene.tick) + count) * this.scene.tick);
  }

  setPlaying(playing) {
    this.playing = playing;
    this.seek(playing && this.time >= this.scene.duration ? 0 : this.time);
  }

  setSpeed(speed) {
    this.speed = speed;
    this.changed();
  }

  shiftSpeed(steps) {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.speed) + steps, 0, SPEEDS.length - 1)]);
  }

  toggle(name) {
    this.switches[name] = !this.switches[name];
    this.seek(this.time);
  }

  /** Lets so many seconds of the user's time pass. A replay stops at its end; cases repeat or go on to the next. */
  advance(seconds) {
    const time = this.time + seconds * this.speed;
    if (time < this.scene.duration) {
      this.seek(time);
    } else if (this.scenes.length === 1) {
      this.playing = false;
      this.seek(time);
    } else if (this.switches.tour) {
      this.open(this.scenes[(this.scenes.indexOf(this.scene) + 1) % this.scenes.length]);
    } else {
      this.seek(0);
    }
  }

  pan(right, down) {
    this.switches.follow = false;
    this.camera.pan(right, down);
    this.changed();
  }

  zoom(factor, right, down) {
    if (this.switches.follow) this.camera.zoomBy(factor);
    else this.camera.zoomBy(factor, right, down);
    this.changed();
  }

  /** Shows every entity near the selected one, and that one's path there, on a map of so many pixels. */
  fit(width, height) {
    const points = this.scene.entities.map((entity) => this.scene.trackOf(entity).at(this.time)).filter(Boolean);
    const track = this.selected && this.scene.trackOf(this.selected);
    const centre = track?.at(this.time) ?? points[0] ?? this.camera;
    track?.outline().forEach((point) => points.push(point));
    this.switches.follow = false;
    this.camera.fit(points.filter(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < NEARBY), width, height);
    this.changed();
  }
}
