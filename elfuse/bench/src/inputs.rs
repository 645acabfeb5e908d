//! The programs' input files, generated from a fixed seed.

use std::{f64::consts::TAU, fs, path::Path};

use anyhow::Result;
use fastrand::Rng;
use serde_json::json;

const MIB: usize = 1 << 20;

pub fn write(folder: &Path) -> Result<()> {
    let mut random = Rng::with_seed(1);
    let vocabulary: Vec<String> = (0..20_000).map(|_| invent_word(&mut random)).collect();
    let text = text(&mut random, &vocabulary, 32 * MIB);
    for (name, size) in [
        ("tiny.txt", MIB / 2),
        ("small.txt", 2 * MIB),
        ("medium.txt", 6 * MIB),
        ("large.txt", 32 * MIB),
    ] {
        fs::write(folder.join(name), &text[..size])?;
    }
    let records = (0..40_000).map(|id| {
        json!({ "id": id, "word": common_word(&mut random, &vocabulary), "count": random.u8(..) })
            .to_string()
    });
    fs::write(folder.join("records.json"), records.collect::<Vec<_>>().join("\n"))?;
    fs::write(folder.join("picture.ppm"), picture(&mut random))?;
    sound(&mut random, &folder.join("sound.wav"))
}

fn invent_word(random: &mut Rng) -> String {
    const LETTERS: &[u8] = b"eeeeetttaaaoooiiinnnssshhrrddllcumwfgypbvk";
    (0..random.usize(2..10)).map(|_| char::from(LETTERS[random.usize(..LETTERS.len())])).collect()
}

/// Frequencies follow Zipf's law, as in real text.
fn common_word<'a>(random: &mut Rng, vocabulary: &'a [String]) -> &'a str {
    &vocabulary[(vocabulary.len() as f64).powf(random.f64()) as usize - 1]
}

fn text(random: &mut Rng, vocabulary: &[String], size: usize) -> String {
    let mut text = String::new();
    while text.len() < size {
        text.push_str(common_word(random, vocabulary));
        text.push(if random.u8(..10) == 0 { '\n' } else { ' ' });
    }
    text
}

/// Gradients with grain.
fn picture(random: &mut Rng) -> Vec<u8> {
    const SIDE: usize = 3072;
    let mut file = format!("P6 {SIDE} {SIDE} 255\n").into_bytes();
    for pixel in 0..SIDE * SIDE {
        let (row, column, grain) = (pixel / SIDE, pixel % SIDE, random.usize(..12));
        file.extend([row / 5, column / 7, row * column / 4096].map(|shade| (shade + grain) as u8));
    }
    file
}

/// Decaying notes with hiss, in stereo.
fn sound(random: &mut Rng, path: &Path) -> Result<()> {
    const RATE: u32 = 44_100;
    const NOTES: u32 = 60;
    let format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: format,
    };
    let mut file = hound::WavWriter::create(path, spec)?;
    for _ in 0..NOTES {
        let pitch = f64::from(random.u32(110..1760));
        for time in (0..RATE / 4).map(|sample| f64::from(sample) / f64::from(RATE)) {
            for harmonic in [1.0, 1.5] {
                let level = 20_000.0 * (-8.0 * time).exp() * (TAU * pitch * harmonic * time).sin();
                file.write_sample(level as i16 + random.i16(-300..300))?;
            }
        }
    }
    Ok(file.finalize()?)
}
