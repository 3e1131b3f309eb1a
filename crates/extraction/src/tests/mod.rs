//! The pipeline, driven with a scripted model.
