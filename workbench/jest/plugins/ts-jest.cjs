module.exports = require('../../build/load.cjs')('jest/warm-ts-jest.ts').factory;
