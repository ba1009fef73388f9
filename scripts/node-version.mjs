/** The build's tools have no binary for any other. */
const VERSIONS = 'Node 20.19 or a later 20, or Node 22.12 or later';

/** @param {string} version @returns {string | null} what to tell somebody whose Node will not do */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const works = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  return works ? null : `Flipnight needs ${VERSIONS}, and this is Node ${version}.`;
}
