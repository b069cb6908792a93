// @ts-nocheck
// What is ruled on a map: the grid, the landblocks' edges, the scale bar and routes.

function drawGridLines(pen, view, step, colour) {
  pen.fillStyle = colour;
  for (let x = Math.ceil(view.west / step) * step; x < view.east; x += step) {
    pen.fillRect(Math.round(view.left(x)), 0, 1, view.height);
  }
  for (let y = Math.ceil(view.south / step) * step; y < view.north; y += step) {
    pen.fillRect(0, Math.round(view.top(y)), view.width, 1);
  }
}

/** Its steps divide a landblock, so that the heavier lines lie on the lighter ones. */
function drawGrid(pen, view) {
  const steps = [0.25, 1, 4, CELL, BLOCK, 8 * BLOCK, 64 * BLOCK].filter((step) => step * view.zoom >= 14);
  drawGridLines(pen, view, steps[0], "#9db8e009");
  if (steps.length > 1) drawGridLines(pen, view, steps[1], "#9db8e010");
  if (BLOCK * view.zoom > 60) drawGridLines(pen, view, BLOCK, "#9db8e020");
}

function drawScaleBar(pen, view) {
  const metres = roundStep(50 / view.zoom);
  const length = Math.round(metres * view.zoom);
  const bottom = view.height - 11;
  pen.fillStyle = COLOURS.muted;
  pen.fillRect(12, bottom, length, 1);
  pen.fillRect(12, bottom - 4, 1, 4);
  pen.fillRect(11 + length, bottom - 4, 1, 4);
  pen.font = `11px ${FONT}`;
  pen.textAlign = "left";
  pen.fillText(`${Number(metres.toPrecision(1))} m`, 19 + length, bottom + 1);
}

/** A dashed line through a route's points. */
function drawRoute(pen, view, points) {
  pen.save();
  pen.beginPath();
  points.toReversed().forEach(({ x, y }) => pen.lineTo(view.left(x), view.top(y)));
  pen.setLineDash([5, 4]);
  Object.assign(pen, { strokeStyle: COLOURS.route, lineWidth: 1.5, globalAlpha: 0.8 }).stroke();
  pen.restore();
}
