module.exports = require('./load.cjs')('interpreter-transformer.ts').transformer;
