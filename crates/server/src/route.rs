//! A route of rated play: its handler, and what the OpenAPI document says of it.

use crate::app::App;
use axum::handler::Handler;
use axum::http::{Method, StatusCode};
use axum::routing::{self, MethodRouter};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use std::sync::Arc;

pub(crate) type SchemaFn = fn(&mut SchemaGenerator) -> Schema;

pub(crate) struct Route {
    pub(crate) method: Method,
    pub(crate) path: &'static str,
    pub(crate) handler: MethodRouter<Arc<App>>,
    pub(crate) summary: &'static str,
    pub(crate) is_public: bool,
    pub(crate) query: Option<SchemaFn>,
    pub(crate) body: Option<SchemaFn>,
    pub(crate) status: StatusCode,
    pub(crate) response: Option<SchemaFn>,
}

impl Route {
    pub(crate) fn get<T: 'static>(path: &'static str, handler: impl Handler<T, Arc<App>>) -> Self {
        Self::new(Method::GET, path, routing::get(handler))
    }

    pub(crate) fn post<T: 'static>(path: &'static str, handler: impl Handler<T, Arc<App>>) -> Self {
        Self::new(Method::POST, path, routing::post(handler))
    }

    pub(crate) fn delete<T: 'static>(
        path: &'static str,
        handler: impl Handler<T, Arc<App>>,
    ) -> Self {
        Self::new(Method::DELETE, path, routing::delete(handler))
    }

    fn new(method: Method, path: &'static str, handler: MethodRouter<Arc<App>>) -> Self {
        Self {
            method,
            path,
            handler,
            summary: "",
            is_public: false,
            query: None,
            body: None,
            status: StatusCode::OK,
            response: None,
        }
    }

    pub(crate) fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// Documents that the route needs no token.
    pub(crate) fn public(self) -> Self {
        Self {
            is_public: true,
            ..self
        }
    }

    pub(crate) fn query<T: JsonSchema>(self) -> Self {
        Self {
            query: Some(T::json_schema),
            ..self
        }
    }

    /// Documents the type of the request's body.
    pub(crate) fn takes<T: JsonSchema>(self) -> Self {
        Self {
            body: Some(SchemaGenerator::subschema_for::<T>),
            ..self
        }
    }

    /// Documents the type of the response's body.
    pub(crate) fn gives<T: JsonSchema>(self) -> Self {
        Self {
            response: Some(SchemaGenerator::subschema_for::<T>),
            ..self
        }
    }

    pub(crate) fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }
}
