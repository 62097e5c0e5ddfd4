// Puts points of the pitch into a picture. shared/camera.py is the model, and a test holds the two together.

const [HALF_LENGTH_M, HALF_WIDTH_M] = [52.5, 34];
const PLAN_PX_PER_M = 10;
const PLAN_BORDER_M = 5;

function rotation([a, b, c]) {
  const angle = Math.hypot(a, b, c) || 1e-12;
  const [x, y, z, sin, cos] = [a / angle, b / angle, c / angle, Math.sin(angle), Math.cos(angle)];
  const rest = 1 - cos;
  return [
    [cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin],
    [y * x * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin],
    [z * x * rest - y * sin, z * y * rest + x * sin, cos + z * z * rest],
  ];
}

/** Gives a function from (x, y, height) to a pixel, or to null for a point behind the camera or far out of view. */
export function projection(parameters, width, height) {
  const turn = rotation(parameters);
  const [atX, atY, atZ, logFocal, centreU, centreV, k1, k2, crown] = parameters.slice(3);
  const [focal, unit] = [Math.exp(logFocal), Math.hypot(width, height) / 2];
  const straightened = (radius) => radius / Math.max(1 + k1 * radius ** 2 + k2 * radius ** 4, 0.02);
  // Past this radius the lens's formula may turn back on itself.
  let widest = 1;
  while (widest < 1.6 && straightened(widest + 0.02) > straightened(widest)) widest += 0.02;
  return (x, y, z = 0) => {
    const grass = crown * Math.max(1 - (x / HALF_LENGTH_M) ** 2, 0) * Math.max(1 - (y / HALF_WIDTH_M) ** 2, 0);
    const [right, down, ahead] = turn.map(
      (row) => row[0] * (x - atX) + row[1] * (y - atY) + row[2] * (z + grass - atZ),
    );
    const straight = (Math.hypot(right, down) / ahead) * (focal / unit) + 1e-12;
    if (!(ahead > 0.1 && straight < straightened(widest))) return null;
    let [low, high] = [0, widest];
    while (high - low > 1e-6) {
      const middle = (low + high) / 2;
      [low, high] = straightened(middle) < straight ? [middle, high] : [low, middle];
    }
    const scale = ((focal / ahead) * high) / Math.max(straight, high * 1e-3);
    return [centreU + right * scale, centreV + down * scale];
  };
}

/** The pitch from above, as a picture like any other. */
export function fromAbove(pitch) {
  const [width, height] = [pitch.length_m, pitch.width_m].map((side) => (side + 2 * PLAN_BORDER_M) * PLAN_PX_PER_M);
  return {
    width,
    height,
    project: (x, y) => [width / 2 + x * PLAN_PX_PER_M, height / 2 - y * PLAN_PX_PER_M],
    place: (u, v) => ({ x_m: (u - width / 2) / PLAN_PX_PER_M, y_m: (height / 2 - v) / PLAN_PX_PER_M }),
  };
}
