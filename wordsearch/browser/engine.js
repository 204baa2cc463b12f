// The page's side of the worker: one request at a time, each answered in its turn.

class Engine {
  /** @param {string} script  the worker's */
  constructor(script) {
    this.address = `data:text/javascript,${encodeURIComponent(script)}`;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {Promise<unknown>} which ends when the last request has its answer */
    this.queue = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    /** @type {(reply: Reply) => void} */
    this.settle = () => {};
    this.isReady = false; // whether Python has started
    this.began = 0; // when it took the last request
  }

  /** Return the milliseconds that Python has had for the last request. */
  age() {
    return this.isReady ? performance.now() - this.began : 0;
  }

  /** Start Python, with the files that are packed at the end of the page. */
  start() {
    const files = [...document.querySelectorAll("[data-file]")];
    const pairs = files.map((file) => [file.getAttribute("data-file"), file.textContent]);
    const worker = new Worker(this.address, { type: "module" });
    worker.onmessage = ({ data }) => {
      this.isReady = true;
      this.began = performance.now();
      if (data.failure) this.stop(data);
      else if (data !== "ready") this.settle(data);
    };
    worker.onerror = (event) => this.stop({ failure: event.message ?? "Worker" });
    worker.postMessage({ packed: Object.fromEntries(pairs) });
    return worker;
  }

  /**
   * Return the answer to a request. It is written only when its turn comes, and may then be none.
   * @param {() => object | null} write
   * @param {Uint8Array} [upload]
   * @returns {Promise<Reply>}
   */
  ask(write, upload) {
    const answered = this.queue.then(() => {
      const request = write();
      if (!request) return {};
      this.worker ??= this.start();
      this.began = performance.now();
      this.worker.postMessage({ request, upload });
      return new Promise((resolve) => {
        this.settle = resolve;
      });
    });
    this.queue = answered;
    return answered;
  }

  /**
   * End the work in hand, with this answer. The next request starts Python afresh.
   * @param {Reply} reply
   */
  stop(reply) {
    this.worker?.terminate();
    this.worker = null;
    this.isReady = false;
    this.settle(reply);
  }
}
