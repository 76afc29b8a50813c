"""The comparison of HMM, maximum entropy, MEMM and CRF."""
