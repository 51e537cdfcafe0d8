"""Everything in the coach that numba compiles, in one folder so that its cache stays fresh."""
