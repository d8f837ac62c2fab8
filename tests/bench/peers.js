/** A worker that times one peer: training, then prediction on the given points or a 256 × 256 grid. */

importScripts("libsvm.js", "svm.js");

const PEERS = {
  async LIBSVM({ kernel, C, gamma, degree }) {
    const SVM = await libsvm;
    const shape =
      kernel === "rbf"
        ? { kernel: SVM.KERNEL_TYPES.RBF, gamma }
        : { kernel: SVM.KERNEL_TYPES.POLYNOMIAL, gamma: 1, coef0: 1, degree };
    const model = new SVM({ ...shape, cost: C, quiet: true });
    return {
      train: (X, y) => model.train(X, y),
      predict: (x) => model.predictOne(x),
      solution(X) {
        const [head, body] = model.serializeModel().split("\nSV\n");
        const sign = Number(/label (\S+)/.exec(head)[1]); // f > 0 means the first label it met
        const weights = body.split("\n").map((line) => sign * Number.parseFloat(line));
        const beta = X.map(() => 0);
        for (const [k, row] of model.getSVIndices().entries()) beta[row] = weights[k];
        model.free();
        return { beta, b: -sign * Number(/rho (\S+)/.exec(head)[1]) };
      },
    };
  },

  async svmjs({ kernel, C, gamma, degree }) {
    const model = new svmjs.SVM();
    const shape =
      kernel === "rbf"
        ? { kernel, rbfsigma: Math.sqrt(0.5 / gamma) }
        : { kernel: (x, z) => (x[0] * z[0] + x[1] * z[1] + 1) ** degree };
    return {
      train: (X, y) => model.train(X, y, { ...shape, C }),
      predict: (x) => model.marginOne(x),
      solution(X, y) {
        const beta = X.map((x, row) => y[row] * (model.alpha[model.data.indexOf(x)] ?? 0));
        return { beta, b: model.b };
      },
    };
  },
};

self.onmessage = async ({ data: { peer, settings, X, y, box = [], tests } }) => {
  const { train, predict, solution } = await PEERS[peer](settings);
  const [left, right, bottom, top] = box;
  const values = new Float64Array(tests?.length ?? 256 * 256);
  const start = performance.now();
  train(X, y);
  const trained = performance.now();
  for (let k = 0; k < values.length; k++) {
    const [across, up] = [(k % 256) / 255, (k >> 8) / 255];
    values[k] = predict(
      tests?.[k] ?? [left + across * (right - left), bottom + up * (top - bottom)],
    );
  }
  const end = performance.now();
  postMessage({
    update: end - start,
    train: trained - start,
    field: end - trained,
    ...solution(X, y),
  });
};
