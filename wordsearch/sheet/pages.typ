// Draw the marks that typesetter.py passes as JSON. They are data, so no user's text is markup.
#let data = json(bytes(sys.inputs.document))
#set document(title: data.title)
#set page(width: data.size.at(0) * 1pt, height: data.size.at(1) * 1pt, margin: 0pt)
#set text(font: data.fonts, top-edge: "baseline", bottom-edge: "baseline")
#set text(lang: if data.language == "" { "und" } else { data.language })  // "undetermined"
#set text(ligatures: false, overhang: false)

// In the font that the layout assumes, a line of plain letters is sure to fit. Most lines are such.
#let plain-line(body, x, y, size, room, align, bold, from-right) = {
  let side = (left, center, right).at(int(2 * align))
  let letters = text(size * 1pt, weight: if bold { 700 } else { 400 }, dir: ltr, body)
  place(top + side, dx: (x - align * data.size.at(0)) * 1pt, dy: y * 1pt, letters)
}

// A line that is wider than its room, as in an unexpected font, is narrowed. It keeps its height.
#let line-of-text(body, x, y, size, room, align, bold, from-right) = {
  let way = if from-right { rtl } else { ltr }
  let line = box(text(size * 1pt, weight: if bold { 700 } else { 400 }, dir: way, body))
  let width = measure(line).width.pt()
  if width > room {
    line = scale(x: room / width * 100%, origin: left, box(width: width * 1pt + 1pt, line))
  }
  place(top + left, dx: (x - align * calc.min(width, room)) * 1pt, dy: y * 1pt, line)
}

// Typst remembers the result of a call, so all the cells that look alike are one value.
#let cell(body, bold, shade, pitch) = {
  let letter = text(fill: luma(shade), weight: if bold { 700 } else { 400 }, body)
  box(width: pitch * 1pt, align(center, letter))
}

#let row(cells, x, y, size, pitch) = {
  let line = cells.map(each => cell(..each, pitch)).join()
  let room = (cells.len() + 0.5) * pitch * 1pt
  let whole = block(width: room, text(size * 1pt, dir: ltr, align(left, line)))
  place(top + left, dx: (x - pitch / 2) * 1pt, dy: y * 1pt, whole)
}

#let frame(x, y, width, height, radius, stroke) = {
  let shape = rect(width: width * 1pt, height: height * 1pt, radius: radius * 1pt, stroke: stroke * 1pt)
  place(top + left, dx: (x - width / 2) * 1pt, dy: (y - height / 2) * 1pt, shape)
}

#let lines(points, stroke, shade, dashes) = {
  let (first, ..rest) = points.map(((x, y)) => (x * 1pt, y * 1pt))
  let style = (thickness: stroke * 1pt, paint: luma(shade), join: "round", cap: "round")
  if dashes != () { style += (dash: dashes.map(length => length * 1pt), cap: "butt") }
  place(top + left, curve(stroke: style, curve.move(first), ..rest.map(curve.line)))
}

#for number in range(sys.inputs.len() - 1) {
  page(context {
    let (bands, texts, rows, frames, strokes) = json(bytes(sys.inputs.at(str(number))))
    for mark in bands { lines(..mark) }
    let is-usual = measure(text(1pt, data.probe)).width < data.probe-width * 1pt
    for (is-plain, ..mark) in texts {
      if is-usual and is-plain { plain-line(..mark) } else { line-of-text(..mark) }
    }
    for mark in rows { row(..mark) }
    for mark in frames { frame(..mark) }
    for mark in strokes { lines(..mark) }
  })
}
