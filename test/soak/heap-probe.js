// Loaded into a server under test, which then answers any message with the size of its live heap.
process.on('message', () => {
  globalThis.gc();
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
