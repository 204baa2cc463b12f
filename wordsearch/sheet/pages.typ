// Draw the marks that documents.py passes as JSON. They are data, so no user's text is markup.

#let data = json(bytes(sys.inputs.document))
#set document(title: data.title)
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)
#set text(font: data.fonts, top-edge: "baseline", bottom-edge: "baseline")
#set text(lang: if data.language == "" { "und" } else { data.language })  // "undetermined"
#set text(ligatures: false, overhang: false)

// A line that is wider than its room, as in an unexpected font, is set smaller.
#let line-of-text(body, x, y, size, room, align, bold, inked, from-right) = {
  let at(size) = {
    set text(size * 1pt, weight: if bold { 700 } else { 400 }, dir: if from-right { rtl } else { ltr })
    set text(fill: black.transparentize(100%)) if not inked
    box(body)
  }
  let width = measure(at(size)).width.pt()
  let factor = calc.min(1, room / calc.max(width, 0.01))
  place(top + left, dx: (x - align * width * factor) * 1pt, dy: y * 1pt, at(size * factor))
}

#let frame(x, y, width, height, radius, stroke, turn) = {
  let shape = rect(width: width * 1pt, height: height * 1pt, radius: radius * 1pt, stroke: stroke * 1pt)
  place(top + left, dx: (x - width / 2) * 1pt, dy: (y - height / 2) * 1pt, rotate(turn * 1deg, shape))
}

#let lines(points, stroke) = {
  let (first, ..rest) = points.map(((x, y)) => (x * 1pt, y * 1pt))
  let style = (thickness: stroke * 1pt, join: "round")
  place(top + left, curve(stroke: style, curve.move(first), ..rest.map(curve.line)))
}

#for marks in data.pages {
  page(context {
    for mark in marks.frames { frame(..mark) }
    for mark in marks.strokes { lines(..mark) }
    for mark in marks.texts { line-of-text(..mark) }
  })
}
