// Measures text, and breaks it into lines.

let ruler: CanvasRenderingContext2D | null = null;

export function textWidth(text: string, font: string): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length * 7;
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** Breaks text into lines that fit: between words where it can, and never inside a character. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';

  function add(piece: string, gap: string) {
    if (line === '') {
      line = piece;
    } else if (fits(line + gap + piece)) {
      line += gap + piece;
    } else {
      lines.push(line);
      line = piece;
    }
  }

  for (const word of text.trim().split(/\s+/)) {
    if (fits(word)) {
      add(word, ' ');
      continue;
    }
    // A word that is too long for any line is broken between its characters.
    for (const { segment, index } of new Intl.Segmenter().segment(word)) {
      add(segment, index === 0 ? ' ' : '');
    }
  }
  return [...lines, line];
}
