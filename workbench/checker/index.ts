export { HeapChecker } from './checker';
export { HeapCheckError } from './rules';
