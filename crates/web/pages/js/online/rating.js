// Shows ratings as text and as a graph.

import { svg } from '../dom.js';
import { say } from '../words.js';

/** @param {Schemas['Standing']} standing */
export const ratingText = ({ rating, provisional }) => `${Math.round(rating)}${provisional ? '?' : ''}`;

/** @param {Schemas['RatingChange']} change */
export function changeText({ before, after }) {
  const gain = Math.round(after) - Math.round(before);
  return `${Math.round(after)} (${gain < 0 ? '−' : '+'}${Math.abs(gain)})`;
}

/** @param {Schemas['RatingPoint'][]} points */
export function ratingGraph(points) {
  const ratings = [points[0].before, ...points.map(({ after }) => after)];
  const low = Math.floor(Math.min(...ratings) / 50) * 50;
  const high = Math.ceil((Math.max(...ratings) + 1) / 50) * 50;
  const y = (/** @type {number} */ rating) => 110 - (100 * (rating - low)) / (high - low);
  const coordinates = ratings.map((rating, index) => [40 + (272 * index) / (ratings.length - 1), y(rating)]);
  const scale = [low, (low + high) / 2, high].flatMap((rating) => [
    svg('line', { x1: 36, x2: 318, y1: y(rating), y2: y(rating) }),
    svg('text', { x: 0, y: y(rating) + 4 }, String(rating)),
  ]);
  const label = say('graph', {
    count: points.length,
    first: Math.round(ratings[0]),
    last: Math.round(ratings[points.length]),
  });
  const [cx, cy] = coordinates[points.length];
  return svg(
    'svg',
    { class: 'graph', viewBox: '0 0 320 120', role: 'img', 'aria-label': label },
    ...scale,
    svg('polyline', { points: coordinates.join(' ') }),
    svg('circle', { cx, cy, r: 4 }),
  );
}
