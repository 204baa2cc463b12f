// Run Python away from the page, so that typing never waits. This is a worker's whole script.
// The first message has the packed files, and each later one is a request for `app/bridge.py`.

/** @type {Record<string, string>} each file, gzipped and in Base64 */
let packed = {};
/** @type {Promise<any> | undefined} */
let started;

/** @param {string} name */
function unpacked(name, type = "") {
  const text = atob(packed[name]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @param {string} name */
async function packedModule(name) {
  const source = await unpacked(name).text();
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/**
 * Put the archives whose names have this ending where Python finds its packages.
 * @param {any} python
 * @param {string} ending
 */
async function install(python, ending) {
  for (const name of Object.keys(packed).filter((each) => each.endsWith(ending))) {
    const archive = await unpacked(name).arrayBuffer();
    python.unpackArchive(archive, "zip", {
      extractDir: python.runPython("import site; site.getsitepackages()[0]"),
    });
    delete packed[name];
  }
}

async function start() {
  // Pyodide asks for its files by address. They are all here, so no request is ever made.
  self.fetch = async (address) => unpacked(`${address}`.replace(/.*\//, ""), "application/wasm");
  const { loadPyodide } = await packedModule("pyodide.mjs");
  const python = await loadPyodide({
    indexURL: "file:///packed/",
    createPyodideModule: (await packedModule("pyodide.asm.mjs")).default,
    lockFileContents: await unpacked("lock.json").text(),
  });
  await install(python, "wordsearch.zip");
  return python;
}

self.onmessage = async ({ data }) => {
  try {
    if (data.packed) {
      packed = data.packed;
      started = start();
      await started;
      return postMessage("ready");
    }
    const python = await started;
    if (data.upload) await install(python, ".whl"); // which only documents need
    const { answer } = python.pyimport("wordsearch.app.bridge");
    const upload = python.toPy(data.upload ?? new Uint8Array());
    postMessage(JSON.parse(answer(JSON.stringify(data.request), upload)));
    upload.destroy();
  } catch (error) {
    postMessage({ failure: `${error}`.trim().split("\n").at(-1) });
  }
};
