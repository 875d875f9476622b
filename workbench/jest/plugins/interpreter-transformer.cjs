module.exports = require('../../build/load.cjs')('jest/interpreter-transformer.ts').transformer;
