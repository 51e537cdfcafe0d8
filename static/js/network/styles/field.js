// Field Command: counters and grease pencil on a headquarters map. Bright orange is the player's alone.
/** @import { Point } from "../../boxes.js" */
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
import {
  burst,
  cased,
  counters,
  eachShot,
  fill,
  flood,
  inkOn,
  isTiny,
  lines,
  lingering,
  marks,
  mix,
  noise,
  ORIGIN,
  onLink,
  outlined,
  polar,
  polygon,
  provinces,
  shapeOf,
  square,
  stroke,
  times,
  within,
  write,
} from "../brushes.js";
import { lattice, ornament, routes, swell, tile } from "../scenery.js";

const [GREEN, SHEET, PAPER, INK, SIGNAL] = ["#39452a", "#b4b68a", "#ece4c8", "#171a10", "#ff7a00"];
const font = "Stencil, Impact, sans-serif";
const typed = "Typed, Courier, monospace";
// The Orange faction wears a dull ochre, unless it is the player.
const ISSUE = "#a11f26 #6da47a #e6cf5c #3f78c0 #68428f #986c3f #86d3dc #f5f2e6".split(" ");
const [SQUARE, SAMPLE, LEVELS] = [200, 20, 13];

/** @type {Map<string, Path2D>} */
const surveyed = new Map();

/** The contour lines in one square of the grid, by meandering triangles. @param {Point} corner */
function contours([left, top]) {
  const known = surveyed.get(`${left},${top}`);
  if (known) return known;
  const count = SQUARE / SAMPLE + 1;
  const spots = times(count ** 2, (i) => {
    const [x, y] = [left + (i % count) * SAMPLE, top + Math.floor(i / count) * SAMPLE];
    return [
      x,
      y,
      LEVELS * (swell(x / 330 + 99, y / 330 + 99) + 0.3 * swell(x / 130 + 99, y / 130 + 99)),
    ];
  });
  const path = new Path2D();
  for (let i = 0; i < count * (count - 1); i++) {
    for (const third of i % count === count - 1 ? [] : [1, count]) {
      const [low, mid, high] = [spots[i], spots[i + third], spots[i + count + 1]].sort(
        (a, b) => a[2] - b[2],
      );
      for (let level = Math.ceil(low[2]); level < high[2]; level++) {
        path.moveTo(...crossing(low, high, level));
        path.lineTo(...crossing(mid, level < mid[2] ? low : high, level));
      }
    }
  }
  surveyed.set(`${left},${top}`, path);
  return path;
}

/** @param {number[]} from @param {number[]} to @param {number} level @returns {Point} */
function crossing([x, y, height], [toX, toY, toHeight], level) {
  const t = (level - height) / (toHeight - height);
  return [x + (toX - x) * t, y + (toY - y) * t];
}

/** A typed slip, centred on the origin. @param {Context} ctx @param {string[]} rows @param {number} size @param {number} tilt */
function slip(ctx, rows, size, tilt, alpha = 1) {
  const width = size * (0.6 * Math.max(...rows.map((row) => row.length)) + 1);
  const height = size * (1.25 * rows.length + 0.3);
  const paper = (/** @type {number} */ drop) =>
    new Path2D(`M${drop - width / 2} ${drop - height / 2}h${width}v${height}h${-width}z`);
  ctx.rotate(tilt);
  fill(ctx, paper(2.5), INK, 0.5 * alpha);
  fill(ctx, paper(0), PAPER, alpha);
  for (const [i, row] of rows.entries()) {
    write(ctx, row, [0, size * (1.25 * (i - (rows.length - 1) / 2) - 0.05)], {
      font: typed,
      size,
      ink: INK,
      alpha,
    });
  }
}

/** @param {Context} ctx @param {string[]} rows @param {number} tilt */
function tapedNote(ctx, rows, tilt) {
  slip(
    ctx,
    ["", ...rows, ""].map((row) => ` ${row}`.padEnd(18)),
    13,
    tilt,
  );
  ctx.translate(0, -8.2 * (rows.length + 2));
  ctx.rotate(-2 * tilt);
  fill(ctx, new Path2D("M-26-9h52v18h-52z"), "#c9bd8a", 0.8);
}

/** @param {Board} board @param {number} scale @param {string[]} palette @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale, palette) {
  const weight = isTiny(scale) ? 1.6 : 1;
  const hatches = palette.map((colour, seat) =>
    tile(scale, 56 * weight, (ctx, area) => {
      flood(ctx, area, mix(SHEET, colour, isTiny(scale) ? 0.55 : 0.4), 0.92);
      const [size, lean] = [area[2], seat % 2 ? 1 : -1];
      const strokes = times(13, (i) =>
        [-1, 2].map((t) => [size * (i / 4 - 1 + lean * t), size * t]),
      );
      stroke(ctx, lines(...strokes), colour, 1.7 * weight, 0.4);
    }),
  );
  const { size, layout, nodes, winAt } = board.map;

  return {
    ground(ctx, area) {
      flood(ctx, area, GREEN);
      for (const [x, y] of lattice(area, SQUARE)) {
        stroke(ctx, contours([x, y]), "#6c7a4a", 1 / scale, 0.75);
        stroke(
          ctx,
          lines([
            [x, y + SQUARE],
            [x, y],
            [x + SQUARE, y],
          ]),
          INK,
          1.6,
          0.6,
        );
        const reference = [x, y].map((at) => 40 + at / SQUARE).join("·");
        write(ctx, reference, [x + 26, y + 12], { font: typed, size: 13, ink: "#8f9b68" });
      }
      ornament(ctx, area, board, -1, 0.72, () => {
        tapedNote(
          ctx,
          [
            "SITUATION MAP",
            "-------------",
            `${size} ${layout}`.toUpperCase().slice(0, 16),
            `${nodes.length} positions.`,
            "Do not remove",
            "from this table.",
          ],
          -0.06,
        );
      });
      ornament(ctx, area, board, 1, 0.22, () => {
        tapedNote(
          ctx,
          [
            "ORDERS",
            "------",
            `1. Take ${winAt}.`,
            "2. Keep supply",
            "   lines joined.",
            "3. Hold.",
          ],
          0.05,
        );
      });
    },

    territory(ctx, nodes, owners) {
      const sectors = provinces(board, nodes, owners);
      for (const { seat, land, border, front } of sectors) {
        fill(ctx, land, hatches[seat]);
        within(ctx, land, () => {
          stroke(ctx, border, palette[seat], 9);
          // A front is drawn as a trench line.
          stroke(ctx, front, palette[seat], 11);
          if (weight > 1) return;
          ctx.lineCap = "butt";
          ctx.setLineDash([7, 8]);
          stroke(ctx, front, palette[seat], 21);
        });
      }
      for (const { border } of sectors) stroke(ctx, border, INK, 2.4);
    },

    links(ctx, links, owners) {
      const { friendly, contested } = routes(board, links, owners);
      ctx.lineCap = "butt";
      stroke(ctx, friendly, INK, 3 * weight);
      stroke(ctx, contested, INK, 5 * weight);
      if (weight === 1) ctx.setLineDash([8, 5]);
      stroke(ctx, contested, PAPER, 2.6 * weight);
    },
  };
}

/** A pile of card counters, with the faction's shape as a badge. @param {Context} ctx @param {string} colour @param {number} seat @param {number} radius @param {number} rank @param {boolean} tiny */
function counter(ctx, colour, seat, radius, rank, tiny) {
  const half = radius * 0.92;
  ctx.lineJoin = "miter";
  fill(ctx, square([2.4 * rank + 2, 2.4 * rank + 2], half), INK, 0.4);
  for (let under = rank - 1; under > 0; under--) {
    outlined(ctx, square([2.6 * under, 2.6 * under], half), mix(colour, PAPER, 0.45), INK, 1.2);
  }
  outlined(ctx, square(ORIGIN, half), colour, INK, 2);
  if (rank < 2) fill(ctx, square(ORIGIN, half * 0.7), INK, 0.66);
  else stroke(ctx, square(ORIGIN, half - 2.2), PAPER, 1, 0.55);
  ctx.translate(-half - 1, -half - 1);
  outlined(ctx, shapeOf(seat, tiny ? 12.5 : 6 + radius * 0.19), PAPER, INK, 1.8);
}

/** @param {Board} board @param {string[]} palette @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board, palette) {
  /** The staff map's broad arrow. @param {Context} ctx @param {import("../types.js").Battle} battle @param {number} alpha */
  function thrust(ctx, battle, alpha, push = 0) {
    onLink(ctx, board, battle, (length) => {
      const neck = length - 44 + push;
      const broad = new Path2D(`M25-11L${neck}-7v-11l22 18-22 18v-11L25 11z`);
      stroke(ctx, broad, PAPER, 6, alpha);
      outlined(ctx, broad, palette[battle.seat], INK, 2, alpha);
    });
  }

  return {
    battle(ctx, battle, toss) {
      const { impact, advance } = toss;
      thrust(ctx, battle, 1, 16 * advance);
      eachShot(ctx, board, toss, ({ hit, seed }) => {
        if (!hit || !impact)
          return cased(ctx, new Path2D("M-20 0h4m7 0h9"), PAPER, 3, INK, 1 - impact);
        const blast = times(16, (i) =>
          polar(i * 0.393, (i % 2 ? 6 : 13 + 8 * noise(seed + i)) * (0.7 + 0.5 * impact)),
        );
        outlined(ctx, polygon(blast), PAPER, INK, 1.8, lingering(impact));
        stroke(ctx, burst(ORIGIN, 32, impact, seed), INK, 2, 1 - impact);
      });
    },

    capture(ctx, battle, progress) {
      const [x, y] = board.nodes[battle.target];
      const landing = Math.max(1 - progress * 6, 0);
      thrust(ctx, battle, 1 - progress);
      ctx.lineJoin = "miter";
      cased(
        ctx,
        square([x, y], 33 + 20 * landing),
        palette[battle.seat],
        3,
        INK,
        lingering(progress),
      );
      ctx.translate(x, y - 38);
      slip(ctx, ["TAKEN"], 17 + 6 * landing, -0.12, lingering(progress));
    },

    repulse(ctx, { source, target }, progress) {
      ctx.translate(...board.along(source, target, 0.5));
      slip(ctx, ["HELD"], 17 + 6 * Math.max(1 - progress * 6, 0), 0.14, lingering(progress));
    },

    reinforce(ctx, { node, armies }, progress) {
      const [x, y] = board.nodes[node];
      ctx.translate(x + 28 + 12 * Math.max(1 - progress * 5, 0), y - 32);
      slip(ctx, [`+${armies}`], 20, 0.1, lingering(progress));
    },
  };
}

/** @param {number | null} viewer @returns {Style} */
function seenBy(viewer) {
  const palette = viewer === null ? ISSUE : ISSUE.with(viewer, SIGNAL);
  return {
    palette,
    seenBy,
    hud: {
      "--ground": "#232b19",
      "--panel": "#2c3520",
      "--raised": "#3c482b",
      "--line": "#66744a",
      "--text": PAPER,
      "--muted": "#c3c79f",
      "--accent": "#e0d69c",
      "--on-accent": INK,
      "--danger": "#ffb3ab",
      "--radius": "0px",
      "--display": typed,
    },
    css: `
      .stage { letter-spacing: -0.04em; }
      h1, h2, .primary, .turn, .banner, .brand { font-family: ${font}; letter-spacing: 0.03em; text-transform: uppercase !important; }
      .primary { box-shadow: none !important; }
      #actions > * { padding-inline: 0.5rem; font-size: 0.9rem; }
      #end-turn { background: ${SIGNAL}; }
      #reports p, .banner { --muted: #4a4630; background: ${PAPER}; color: ${INK}; }
      #reports p { padding-inline: 0.6rem; border-bottom: 1px dashed #4a4630; }
      .banner { max-width: 11em; border: 0; outline: 3px solid ${INK}; outline-offset: -9px; rotate: -2deg; box-shadow: 5px 5px #0008; }`,
    fonts: { Stencil: "saira-stencil", Typed: "courier-prime" },
    // A typewriter, a rubber stamp and the wireless.
    sounds: {
      shot: [{ wave: "noise", notes: [98, 91], step: 0.03, length: 0.05, gain: 0.55 }],
      capture: [
        { notes: [48], slide: -14, length: 0.14, gain: 0.3 },
        { notes: [100], at: 0.07, partials: [1, 2.7], length: 0.4, gain: 0.09 },
      ],
      repulse: [{ wave: "noise", notes: [88], slide: -18, attack: 0.03, length: 0.3, gain: 0.6 }],
      reinforce: [{ notes: [81, 81, 81], step: 0.07, length: 0.07, gain: 0.2 }],
      victory: [
        {
          wave: "square",
          notes: [55, 60, 64, 67, 64, 67, 72],
          step: 0.14,
          attack: 0.02,
          length: 0.55,
          gain: 0.17,
          cutoff: 1500,
        },
      ],
      defeat: [
        {
          wave: "sawtooth",
          notes: [69, 69.3],
          slide: -19,
          attack: 0.25,
          length: 2,
          gain: 0.16,
          cutoff: 1200,
        },
      ],
    },
    painter: (board, scale) => ({
      ...terrain(board, scale, palette),
      node: counters(board, scale, {
        font,
        spread: 1.85,
        size: 1.3,
        body: (ctx, seat, radius, rank) =>
          counter(ctx, palette[seat], seat, radius, rank, isTiny(scale)),
        ink: (seat, rank) => (rank > 1 ? inkOn(palette[seat], INK) : PAPER),
      }),
      mark: marks(board, scale, { ink: "#fffbe8", casing: INK, outline: square }),
      ...effects(board, palette),
    }),
  };
}

export default seenBy(null);
