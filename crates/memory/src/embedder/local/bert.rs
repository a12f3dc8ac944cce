//! A BERT encoder with mean pooling, as sentence-transformers runs it. The tokens of a batch are laid end
//! to end and each text attends to its own, so nothing is spent on padding.

use std::fs;
use std::ops::Range;
use std::path::Path;

use candle_core::{DType, Device, Module, Tensor};
use candle_nn::{Embedding, LayerNorm, Linear, VarBuilder, embedding, layer_norm, linear, ops};
use serde::Deserialize;
use tokenizers::{Tokenizer, TruncationParams};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What all-MiniLM-L6-v2 is meant to read.
const MAX_TOKENS: usize = 256;

#[derive(Deserialize)]
struct Config {
    model_type: String,
    hidden_act: String,
    vocab_size: usize,
    type_vocab_size: usize,
    max_position_embeddings: usize,
    hidden_size: usize,
    intermediate_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    layer_norm_eps: f64,
}

pub struct Bert {
    tokenizer: Tokenizer,
    words: Embedding,
    /// With the first token type added in, which every token here has.
    positions: Tensor,
    norm: LayerNorm,
    layers: Vec<Layer>,
}

struct Layer {
    heads: usize,
    query: Linear,
    key: Linear,
    value: Linear,
    attended: (Linear, LayerNorm),
    widen: Linear,
    narrow: (Linear, LayerNorm),
}

impl Bert {
    pub fn load(folder: &Path) -> Result<Self> {
        let read = |name| fs::read(folder.join(name)).map_err(|error| format!("{name}: {error}"));
        let config: Config = serde_json::from_slice(&read("config.json")?)?;
        if config.model_type != "bert" || config.hidden_act != "gelu" {
            return Err("only BERT models with GELU can be run".into());
        }
        let mut tokenizer = Tokenizer::from_bytes(read("tokenizer.json")?)?;
        let max_length = MAX_TOKENS.min(config.max_position_embeddings);
        tokenizer
            .with_padding(None)
            .with_truncation(Some(TruncationParams { max_length, ..Default::default() }))?;

        let weights =
            VarBuilder::from_buffered_safetensors(read("model.safetensors")?, DType::F32, &Device::Cpu)?;
        let table = |name, rows| embedding(rows, config.hidden_size, weights.pp("embeddings").pp(name));
        let first_type = table("token_type_embeddings", config.type_vocab_size)?.embeddings().get(0)?;
        let positions = table("position_embeddings", config.max_position_embeddings)?;
        let layer = |at| Layer::load(&config, &weights.pp("encoder.layer").pp(at));
        Ok(Self {
            tokenizer,
            words: table("word_embeddings", config.vocab_size)?,
            positions: positions.embeddings().broadcast_add(&first_type)?,
            norm: layer_norm(config.hidden_size, config.layer_norm_eps, weights.pp("embeddings.LayerNorm"))?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Result<_>>()?,
        })
    }

    pub fn embed(&self, texts: &[String]) -> Result<Vec<Vec<f32>>> {
        let (mut tokens, mut places, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        for text in texts {
            let encoding = self.tokenizer.encode_fast(text.as_str(), true)?;
            spans.push(tokens.len()..tokens.len() + encoding.len());
            places.extend(0..encoding.len() as u32);
            tokens.extend_from_slice(encoding.get_ids());
        }
        let words = self.words.forward(&Tensor::new(tokens, &Device::Cpu)?)?;
        let positions = self.positions.index_select(&Tensor::new(places, &Device::Cpu)?, 0)?;
        let mut states = self.norm.forward(&(words + positions)?)?;
        for layer in &self.layers {
            states = layer.forward(&states, &spans)?;
        }
        spans.iter().map(|span| Ok(states.narrow(0, span.start, span.len())?.mean(0)?.to_vec1()?)).collect()
    }
}

impl Layer {
    fn load(config: &Config, weights: &VarBuilder) -> Result<Self> {
        let (size, wide) = (config.hidden_size, config.intermediate_size);
        let projection = |name| linear(size, size, weights.pp("attention.self").pp(name));
        let output = |name, from| -> Result<_> {
            let norm = layer_norm(size, config.layer_norm_eps, weights.pp(name).pp("LayerNorm"))?;
            Ok((linear(from, size, weights.pp(name).pp("dense"))?, norm))
        };
        Ok(Self {
            heads: config.num_attention_heads,
            query: projection("query")?,
            key: projection("key")?,
            value: projection("value")?,
            attended: output("attention.output", size)?,
            widen: linear(size, wide, weights.pp("intermediate.dense"))?,
            narrow: output("output", wide)?,
        })
    }

    fn forward(&self, states: &Tensor, spans: &[Range<usize>]) -> candle_core::Result<Tensor> {
        let (queries, keys, values) =
            (states.apply(&self.query)?, states.apply(&self.key)?, states.apply(&self.value)?);
        let head_size = states.dim(1)? / self.heads;
        let attend = |span: &Range<usize>| {
            let by_head = |all: &Tensor| {
                let own = all.narrow(0, span.start, span.len())?;
                own.reshape((span.len(), self.heads, head_size))?.transpose(0, 1)?.contiguous()
            };
            let scores = (by_head(&queries)?.matmul(&by_head(&keys)?.t()?)? / (head_size as f64).sqrt())?;
            ops::softmax_last_dim(&scores)?.matmul(&by_head(&values)?)?.transpose(0, 1)?.flatten_from(1)
        };
        let attended = Tensor::cat(&spans.iter().map(attend).collect::<candle_core::Result<Vec<_>>>()?, 0)?;
        let add = |(dense, norm): &(Linear, LayerNorm), new: &Tensor, old: &Tensor| {
            (new.apply(dense)? + old)?.apply(norm)
        };
        let states = add(&self.attended, &attended, states)?;
        add(&self.narrow, &states.apply(&self.widen)?.gelu_erf()?, &states)
    }
}
