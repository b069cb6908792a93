// From where a 3-D view looks at its subject.

const DEGREE = Math.PI / 180;

class Orbit {
  /**
   * @param {number} bearing the way that it looks, in degrees clockwise from north
   * @param {number} dip how far it looks down, in degrees
   * @param {number} distance in metres
   */
  constructor(bearing, dip, distance) {
    this.bearing = bearing;
    this.dip = dip;
    this.distance = distance;
  }

  /**
   * Takes the nearest view that is allowed.
   * @param {number} bearing
   * @param {number} dip
   * @param {number} distance
   */
  set(bearing, dip, distance) {
    this.bearing = bearing % 360;
    this.dip = clamp(dip, 2, 88);
    this.distance = clamp(distance, 2, 150);
  }

  /**
   * @param {number} right pixels
   * @param {number} down
   */
  drag(right, down) {
    this.set(this.bearing + 0.4 * right, this.dip + 0.3 * down, this.distance);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.set(this.bearing, this.dip, this.distance / factor);
  }

  /** The way from the subject to the eye. */
  offset() {
    const [bearing, dip] = [this.bearing * DEGREE, this.dip * DEGREE];
    const level = Math.cos(dip);
    return new three.Vector3(-level * Math.sin(bearing), -level * Math.cos(bearing), Math.sin(dip)).multiplyScalar(this.distance);
  }
}
