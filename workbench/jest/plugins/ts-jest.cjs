module.exports = require('./load.cjs')('warm-ts-jest.ts').factory;
