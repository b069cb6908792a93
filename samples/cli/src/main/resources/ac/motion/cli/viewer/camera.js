// @ts-nocheck
// Which part of the world the maps show. North is up.

const ZOOM = { least: 0.02, first: 16, close: 40, most: 400 };

class Camera {
  x = 0;
  y = 0;
  /** Pixels to a metre. */
  zoom = ZOOM.first;
  /** The height of the storey that is shown indoors. */
  level = 0;

  centreOn(pose) {
    this.x = pose.x;
    this.y = pose.y;
    this.level = pose.z;
  }

  pan(right, down) {
    this.x -= right / this.zoom;
    this.y += down / this.zoom;
  }

  /** Zooms, and keeps still the point that is so many pixels from the middle. */
  zoomBy(factor, right = 0, down = 0) {
    this.pan(-right, -down);
    this.zoom = clamp(this.zoom * factor, ZOOM.least, ZOOM.most);
    this.pan(right, down);
  }

  /** Shows all of these points on a map of so many pixels. */
  fit(points, width, height) {
    if (points.length === 0) return;
    const range = (axis) =>
      points.reduce(([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [Infinity, -Infinity]);
    const [west, east] = range("x");
    const [south, north] = range("y");
    this.x = (west + east) / 2;
    this.y = (south + north) / 2;
    this.zoom = clamp(0.75 * Math.min(width / (east - west), height / (north - south)), ZOOM.least, ZOOM.close);
  }
}

/** The camera's picture on one canvas. */
class Projection {
  constructor(camera, width, height) {
    this.zoom = camera.zoom;
    this.level = camera.level;
    this.width = width;
    this.height = height;
    this.west = camera.x - width / 2 / camera.zoom;
    this.east = camera.x + width / 2 / camera.zoom;
    this.south = camera.y - height / 2 / camera.zoom;
    this.north = camera.y + height / 2 / camera.zoom;
  }

  left(x) {
    return (x - this.west) * this.zoom;
  }

  top(y) {
    return (this.north - y) * this.zoom;
  }

  /** Whether anything within so many metres of a point is in the picture. */
  shows(x, y, reach) {
    return x + reach > this.west && x - reach < this.east && y + reach > this.south && y - reach < this.north;
  }

  /** Runs a drawing whose coordinates are metres from a point. A canvas's floats are too coarse for the world's own. */
  inMetresFrom(pen, x, y, draw) {
    pen.save();
    pen.translate(this.left(x), this.top(y));
    pen.scale(this.zoom, -this.zoom);
    draw();
    pen.restore();
  }
}
